import { saveAs } from "../frame/FileButtons";
import type { PaperView } from "../messages";
import { Button } from "../parts/Button";
import { Choose } from "./controls";
import { useTeacher } from "./view";

const SIZES = [2, 3, 4, 5, 6];

/** For a lesson with real dice. Python makes it anew whenever the class changes. */
export function PaperTab({ paper }: { paper: PaperView }) {
  const { state, language, board, send, say } = useTeacher();
  if (!state.pupils.length) return <p>{say("add_class_first")}</p>;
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
          <p>{say("sheets_about")}</p>
          <Button class="ew-primary" onClick={print}>
            {say("print")}
          </Button>
          <Button onClick={download}>{board.say("download")}</Button>
        </div>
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
