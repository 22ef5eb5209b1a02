import type { ComponentChildren } from "preact";
import { useRadioGroup } from "./radio-group";

interface Props<T> {
  legend: string;
  value: T;
  options: (readonly [T, picture: ComponentChildren, text: ComponentChildren])[];
  onChoose: (value: T) => void;
}

/** Large radio buttons, with pictures. */
export function Cards<T extends string>({ legend, value, options, onChoose }: Props<T>) {
  const group = useRadioGroup();
  return (
    <fieldset class="ew-cards" aria-label={legend}>
      {options.map(([option, picture, text]) => (
        <label key={option} class={option === value ? "ew-option ew-chosen-option" : "ew-option"}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChoose(option)}
          />
          <span class="ew-card-picture" aria-hidden="true">
            {picture}
          </span>
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
