import { useEffect, useRef } from "preact/hooks";
import { useView } from "./view";

/** What a panel asks for as it opens, so that it needn't travel with every tap. */
export function useAskedFor<T>(name: "how_to_play" | "set_up", sent: T | null): T | null {
  const { send } = useView();
  const kept = useRef(sent); // Kept, since a later state may come without it.
  kept.current = sent ?? kept.current;
  useEffect(() => void send({ do: name }), []);
  return kept.current;
}
