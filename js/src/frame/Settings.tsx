import { useView } from "../connection/view";
import type { HintLevel } from "../messages";
import { Select } from "../parts/Select";

const HINT_LEVELS: HintLevel[] = ["all", "ask", "reveal", "best", "off"];

/** The settings that this widget has, unless it is locked. */
export function Settings() {
  const { model, language, set, say } = useView();
  const hints = model.get("hints");
  const realDice = model.get("real_dice");
  if (model.get("locked")) return null;
  return (
    <div class="ew-row">
      <Select
        label={say("language")}
        value={model.get("language")}
        options={language.all}
        onChoose={(code) => set("language", code)}
      />
      {hints && (
        <Select
          label={say("hints")}
          value={hints}
          options={HINT_LEVELS.map((level) => [level, say(`hints_${level}`)])}
          onChoose={(level) => set("hints", level)}
        />
      )}
      {realDice !== undefined && (
        <label class="ew-option">
          <input type="checkbox" checked={realDice} onChange={() => set("real_dice", !realDice)} />
          {say("real_dice")}
        </label>
      )}
    </div>
  );
}
