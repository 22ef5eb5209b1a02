interface Props<T> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: (readonly [T, string])[];
  onChoose: (value: T) => void;
}

export function Select<T extends string>({ label, hideLabel, value, options, onChoose }: Props<T>) {
  return (
    <label class="ew-select">
      {!hideLabel && <span>{label}</span>}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChoose(event.currentTarget.value as T)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
