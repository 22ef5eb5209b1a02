import { saveAs } from "../frame/FileButtons";
import type { PaperView } from "../messages";
import { Button } from "../parts/Button";
import { Check, Choose } from "./controls";
import { useTeacher } from "./view";

const SIZES = [2, 3, 4, 5, 6];

/** For a lesson with real dice. Python makes it anew whenever the class changes. */
export function PaperTab({ paper }: { paper: PaperView }) {
  const { state, language, board, send, say } = useTeacher();
  if (!state.pupils.length) return <p>{say("add_class_first")}</p>;
  const { what, has_key } = paper;
  const download = () =>
    saveAs(`${state.name}.html`, new Blob([paper.page], { type: "text/html" }));
  const print = () => {
    const popup = open("");
    if (!popup) return download();
    popup.document.write(paper.page);
    popup.document.close();
    popup.print();
  };
  return (
    <div class="ew-columns">
      <section class="ew-card">
        <div class="ew-row ew-toolbar">
          <Choose
            name={say("paper_what")}
            value={what}
            options={[
              ["sheets", say("paper_sheets")],
              ["missed", say("paper_missed")],
              ["home", say("paper_home")],
              ...paper.tasks,
            ]}
            onChoose={(what) => send({ do: "paper", what, has_key })}
          />
          {what === "sheets" || what === "home" ? (
            <p>{what === "sheets" && say("sheets_about")}</p>
          ) : (
            <Check checked={has_key} onChange={(has_key) => send({ do: "paper", what, has_key })}>
              {say("paper_key")}
            </Check>
          )}
          <Button class="ew-primary" off={!paper.preview} onClick={print}>
            {say("print")}
          </Button>
          <Button off={!paper.preview} onClick={download}>
            {board.say("download")}
          </Button>
        </div>
        {!paper.preview && <p>{say("no_facts")}</p>}
        {/* Python has escaped the names. */}
        <div dangerouslySetInnerHTML={{ __html: paper.preview }} />
      </section>
      <section class="ew-card" aria-label={say("groups")}>
        <h3>{say("groups")}</h3>
        <Choose
          name={say("group_size")}
          value={paper.size}
          options={SIZES.map((size) => [size, say("size", { size })])}
          onChoose={(size) => send({ do: "paper_groups", size })}
        />
        <ol class="ew-rules">
          {paper.groups.map((names) => (
            <li key={names[0]}>{language.list(names)}</li>
          ))}
        </ol>
        <Button data-repeats onClick={() => send({ do: "paper_groups", size: paper.size })}>
          {say("new_groups")}
        </Button>
      </section>
    </div>
  );
}
