interface Props<T> {
  label: string;
  /** For a screen reader, if it must say more than the label. */
  name?: string;
  value: T;
  options: (readonly [T, string])[];
  onChoose: (value: T) => void;
}

export function Select<T extends string>({
  label,
  name = label,
  value,
  options,
  onChoose,
}: Props<T>) {
  return (
    <label class="ew-select">
      <span>{label}</span>
      <select
        aria-label={name}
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
