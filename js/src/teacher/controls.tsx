// Controls that several tabs have. None is a form, which some notebooks' frames won't submit.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { onEnter } from "../input/keys";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { useTeacher } from "./view";

interface ConfirmProps {
  label: string;
  /** For a screen reader, if it must say more than the label. */
  name?: string;
  question: string;
  yes: string;
  onYes: () => unknown;
}

/** A button for what can't be undone. */
export function Confirm({ label, name, question, yes, onYes }: ConfirmProps) {
  const { say } = useTeacher();
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) {
    return (
      <Button aria-label={name} onClick={() => setAsking(true)}>
        {label}
      </Button>
    );
  }
  const confirm = () => {
    setAsking(false);
    onYes();
  };
  return (
    <div class="ew-confirm" role="alertdialog" aria-label={question}>
      <p>{question}</p>
      <Button class="ew-danger" onClick={confirm}>
        {yes}
      </Button>
      <Button data-home onClick={() => setAsking(false)}>
        {say("cancel")}
      </Button>
    </div>
  );
}

interface ChooseProps<T> {
  name: string;
  value: T;
  options: (readonly [T, string])[];
  onChoose: (value: T) => unknown;
}

/** A drop-down with no visible label, for where a table's column or the like explains it. */
export function Choose<T extends string | number>({
  name,
  value,
  options,
  onChoose,
}: ChooseProps<T>) {
  return (
    <select
      aria-label={name}
      value={String(value)}
      onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex]?.[0] as T)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface TextProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  onEnter?: () => unknown;
  placeholder?: string;
  size?: number;
}

export function TextField({ label, onInput, onEnter: enter, ...rest }: TextProps) {
  return (
    <label class="ew-stack ew-labelled">
      {label}
      <input
        type="text"
        autocomplete="off"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={enter && onEnter(enter)}
        {...rest}
      />
    </label>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps) {
  return (
    <label class="ew-check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      <span>{children}</span>
    </label>
  );
}

interface FilesProps {
  multiple?: boolean;
  off?: boolean;
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}

export function FilesButton({ multiple, off, onFiles, children }: FilesProps) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // Cleared, so that the same file can be chosen again.
    if (files.length) onFiles(files);
  };
  return (
    <>
      <Button off={off} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={onChange} />
    </>
  );
}

/** This screen's own last change, or else the last of all. */
export function Undo() {
  const { state, queue, board, send, say } = useTeacher();
  const change = state.undo[queue.name] ?? state.undo[""];
  return (
    <Button
      off={!change}
      data-repeats
      onClick={() => send({ do: "undo", change: change?.id ?? 0 })}
    >
      <Icon name="undo" />
      {change ? say(change.kind) : board.say("undo")}
    </Button>
  );
}

export function Bar({ part, whole }: { part: number; whole: number }) {
  return (
    <span class="ew-bar" aria-hidden="true">
      <i style={{ width: `${whole ? (100 * part) / whole : 0}%` }} />
    </span>
  );
}
