// A visitor to `everest-widget play`, whose page can restore its table from its own copy.
import type { Chosen, Resume } from "../messages";
import { FileText } from "../storage/file-text";
import { tell } from "./board";
import type { PageModel } from "./model";
import { newTabSession, tabSession } from "./session-name";
import type { Session } from "./socket";

export function visitor(model: PageModel): Session {
  let names = tabSession();
  const copy = new FileText();
  return {
    join: () => ({
      join: { ...names, resume: resume(model) },
      file: copy.text === undefined ? undefined : new TextEncoder().encode(copy.text),
    }),
    onUpdate: (update) => copy.apply(update.message.copy ?? null),
    onBreak(why) {
      if (why === "moved") names = newTabSession(names.session);
      if (why === "full" || why === "no_token") tell(why);
      else if (!model.state) tell("offline");
      return false;
    },
  };
}

function resume(model: PageModel): Resume | undefined {
  if (!model.state) return undefined;
  const { revision, screen } = model.state;
  const match = screen.kind === "game" ? screen.match : null;
  const names: (keyof Chosen)[] = ["language", "hints", "real_dice", "sound"];
  return {
    revision,
    used: match?.used ?? [],
    revealed: model.get("hints") === "reveal" ? (match?.hints?.lines.length ?? 0) : 0,
    reviewing: Boolean(match?.review),
    settings: Object.fromEntries(names.map((name) => [name, model.get(name)])),
  };
}
