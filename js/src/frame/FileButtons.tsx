import { useRef } from "preact/hooks";
import { useLiveCopy, useView } from "../connection/view";
import { Button } from "../parts/Button";

// Python's own limit is lower, so it still refuses a larger file and says why.
const MOST_SENT = 2 ** 20;

export function download({ file_name, text }: { file_name: string; text: string }): void {
  saveAs(file_name, new Blob([text], { type: "application/json" }));
}

export function saveAs(name: string, content: Blob): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export function Download() {
  const { say } = useView();
  const live = useLiveCopy();
  return <Button onClick={() => live.file().then(download)}>{say("download")}</Button>;
}

export function useOpen(onOpened?: () => void) {
  const { send } = useView();
  return async (name: string, file: Blob) => {
    const reply = await send({ do: "open", name }, [await file.slice(0, MOST_SENT).arrayBuffer()]);
    if (reply?.outcome === "done") onOpened?.();
  };
}

export function OpenFile({ onOpened }: { onOpened: () => void }) {
  const { say } = useView();
  const input = useRef<HTMLInputElement>(null);
  const open = useOpen(onOpened);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) open(file.name, file);
    currentTarget.value = ""; // Cleared, so that the same file can be chosen again.
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{say("open")}</Button>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={onChange} />
    </>
  );
}
