import { useState } from "preact/hooks";
import { onEnter } from "../../input/keys";
import type { NetworkView } from "../../messages";
import { Button } from "../../parts/Button";
import { useRadioGroup } from "../../parts/radio-group";
import { useTeacher } from "../view";

const LOOPBACK = "127.0.0.1";

interface Props {
  network: NetworkView;
  button: string;
  onDone?: () => void;
}

/** Who can reach the lesson. */
export function Network({ network, button, onDone }: Props) {
  const { send, say } = useTeacher();
  const [chosen, setChosen] = useState(network.ip);
  const [port, setPort] = useState(String(network.port));
  const group = useRadioGroup();
  const options = [
    ...network.networks.map(([ip, name]) => [ip, say("on_network"), `${ip} (${name})`] as const),
    ...(network.ip === "0.0.0.0"
      ? [[network.ip, say("on_network"), say("all_networks")] as const]
      : []),
    [LOOPBACK, say("on_computer"), say("on_computer_about")] as const,
  ];
  const ip = options.some(([each]) => each === chosen) ? chosen : LOOPBACK;
  const start = async () => {
    const number = /^\d{1,5}$/.test(port.trim()) ? Number(port) : -1;
    if (await send({ do: "start", ip, port: number })) onDone?.();
  };
  return (
    <>
      <fieldset class="ew-stack">
        <legend>{say("who_joins")}</legend>
        {options.map(([each, title, about]) => (
          <label key={each} class={each === ip ? "ew-option ew-chosen-option" : "ew-option"}>
            <input
              type="radio"
              name={group}
              checked={each === ip}
              onChange={() => setChosen(each)}
            />
            <span>
              <b>{title}</b> {about}
            </span>
          </label>
        ))}
      </fieldset>
      <p class="ew-aside">{say(network.networks.length ? "network_about" : "no_network")}</p>
      <div class="ew-row ew-toolbar">
        <Button class="ew-primary" data-home onClick={start}>
          {button}
        </Button>
        {!network.has_fixed_port && (
          <label class="ew-check">
            {say("port")}
            <input
              type="text"
              inputMode="numeric"
              size={5}
              value={port}
              onInput={({ currentTarget }) => setPort(currentTarget.value)}
              onKeyDown={onEnter(start)}
            />
          </label>
        )}
      </div>
    </>
  );
}
