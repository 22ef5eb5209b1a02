// The socket to a table of `everest-widget play`, which the page can restore from its own copy.
import type { Chosen, Ending, Join, Resume, Update } from "../messages";
import { FileText } from "../storage/file-text";
import type { PageModel } from "./model";
import { ServerSocket } from "./socket";
import { newTableName, tableNames } from "./table-name";

export function connectToTable(
  model: PageModel,
  onUpdate: (update: Update) => void,
  onBreak: (why: Ending | "") => void,
): void {
  let names = tableNames();
  const copy = new FileText();
  const greeting = () => ({
    fields: { ...names, resume: resume(model) } satisfies Partial<Join>,
    file: copy.text === undefined ? undefined : new TextEncoder().encode(copy.text),
  });
  new ServerSocket(
    model,
    "socket",
    greeting,
    (update) => {
      copy.apply(update.message.copy ?? null);
      onUpdate(update);
    },
    (why) => {
      if (why === "moved") names = { table: newTableName(), leaves: names.table };
      onBreak(why);
    },
  );
}

function resume(model: PageModel): Resume | undefined {
  if (!model.state) return undefined;
  const { revision, screen } = model.state;
  const match = screen.kind === "game" ? screen.match : null;
  const names: (keyof Chosen)[] = ["language", "hints", "real_dice", "sound"];
  return {
    received: model.received,
    revision,
    used: match?.used ?? [],
    revealed: model.get("hints") === "reveal" ? (match?.hints?.lines.length ?? 0) : 0,
    reviewing: Boolean(match?.review),
    settings: Object.fromEntries(names.map((name) => [name, model.get(name)])),
  };
}
