// Python's DiceWidget. Picking needs no rule, so it works without Python too.
import type { AnyWidget } from "@anywidget/types";
import { useRef } from "preact/hooks";
import type { Words } from "../messages";
import { Dice } from "../parts/Dice";
import { type PartModel, showPart } from "./part";
import "./dice.css";

interface Traits {
  dice: number[] | null;
  picked: number[];
  _rolls: number;
}

function OwnDice({ model }: { model: PartModel<Traits> }) {
  const dice = model.get("dice");
  const most = useRef(0); // So many blank dice show between two rolls.
  if (!dice) return <Dice dice={Array(most.current || 3).fill(0)} />;
  most.current = Math.max(most.current, dice.length);
  const toggle = (place: number) => {
    const picked = model.get("picked");
    const others = picked.filter((other) => other !== place);
    model.set("picked", others.length < picked.length ? others : [...picked, place]);
    model.save_changes();
  };
  return (
    <Dice dice={dice} roll={model.get("_rolls")} picked={model.get("picked")} onTap={toggle} />
  );
}

export default {
  render: (props) =>
    showPart<Traits>(props, "dice", ["dice", "picked", "_rolls"], () => (
      <OwnDice model={props.model} />
    )),
} satisfies AnyWidget<Traits & { _words: Words }>;
