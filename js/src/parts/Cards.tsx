import type { ComponentChildren } from "preact";

interface Props<T> {
  legend: string;
  value: T;
  options: (readonly [T, ComponentChildren])[];
  onChoose: (value: T) => void;
}

/** Large radio buttons. */
export function Cards<T extends string>({ legend, value, options, onChoose }: Props<T>) {
  return (
    <fieldset class="ew-cards">
      <legend>{legend}</legend>
      {options.map(([option, text]) => (
        <label key={option} class="ew-option">
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => onChoose(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
