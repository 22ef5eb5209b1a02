import { useWording } from "../connection/wording";
import type { FactTable } from "../messages";
import { SIGNS } from "../words";

const STATES = ["not_seen", "not_yet", "works_it_out", "by_heart"] as const;
const MARKS = ["", "○", "●", "★"];

/** A fact map. For a class, each cell also says how many don't know it yet. */
export function FactTables({ tables, isClass }: { tables: FactTable[]; isClass?: boolean }) {
  const { say } = useWording();
  const name = (state: number) => say(`state_${STATES[state] ?? "not_seen"}`);
  return (
    <div class="ew-map">
      {tables.map(({ sign, sides, cells }) => (
        <table key={sign} dir="ltr">
          <tr>
            <th>{SIGNS[sign]}</th>
            {sides.map((side) => (
              <th key={side}>
                {sign === "-" ? (
                  <>
                    <small>=</small>
                    {side}
                  </>
                ) : (
                  side
                )}
              </th>
            ))}
          </tr>
          {cells.map((row, at) => (
            <tr key={at}>
              <th>{sign === "-" ? `−${sides[at]}` : sides[at]}</th>
              {row.map(([question, state, notYet]) => (
                <td
                  key={question}
                  data-state={state}
                  title={`${question}: ${name(state)}`}
                  aria-label={`${question}: ${name(state)}`}
                >
                  {MARKS[state]}
                  {isClass && notYet > 0 && <small>{notYet}</small>}
                </td>
              ))}
            </tr>
          ))}
        </table>
      ))}
      <p>
        {[3, 2, 1, 0].map((state) => (
          <span key={state}>
            <i data-state={state}>{MARKS[state]}</i> {name(state)}
          </span>
        ))}
        {tables.some(({ sign }) => sign === "-") && <span>{say("map_minus")}</span>}
      </p>
    </div>
  );
}
