import type { BoardKey, PupilRow } from "../../messages";
import { Choose } from "../controls";
import { useTeacher } from "../view";

export const SETTINGS = ["route", "language", "hints", "sound"] as const;

interface Props {
  pupils: PupilRow[];
  setting: (typeof SETTINGS)[number];
  isForAll?: boolean;
}

export function SettingChoice({ pupils, setting, isForAll }: Props) {
  const { state, language, board, send, say } = useTeacher();
  const values = new Set<string>(
    pupils.map((pupil) => (setting === "route" && !pupil.is_placed ? "" : pupil[setting])),
  );
  const [value = ""] = values.size === 1 ? values : [];
  const options: (readonly [string, string])[] =
    setting === "language"
      ? language.all
      : state.choices[setting].map((each) => [each, board.say(`${setting}_${each}` as BoardKey)]);
  const name = isForAll ? say("everyone") : (pupils[0]?.name ?? "");
  return (
    <Choose
      name={`${board.say(setting)}: ${name}`}
      value={value}
      options={value ? options : [["", say(values.size > 1 ? "mixed" : "not_placed")], ...options]}
      onChoose={(value) => send({ do: "set", pupils: pupils.map(({ id }) => id), setting, value })}
    />
  );
}
