import type { ComponentProps } from "preact";

export type ButtonProps = Omit<ComponentProps<"button">, "class" | "onClick"> & {
  class?: string;
  off?: boolean;
  onClick?: () => unknown;
};

/** `off` and not `disabled`, since a disabled button drops the focus. */
export function Button({ off, onClick, class: name = "", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`ew-button ${name}`}
      aria-disabled={off || undefined}
      onClick={() => off || onClick?.()}
      {...rest}
    />
  );
}
