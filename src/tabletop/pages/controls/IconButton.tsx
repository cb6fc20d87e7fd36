import "./controls.css";
import type { ComponentProps, ReactNode } from "react";
import { Glyph, type GlyphName } from "./Glyph.tsx";

interface Props extends Omit<ComponentProps<"button">, "children"> {
  icon: GlyphName;
  /** The tooltip, and the name for a screen reader. */
  label: string;
  /** The key that does the same, named in the tooltip. */
  shortcut?: string | undefined;
  pressed?: boolean | undefined;
}

export function IconButton({ icon, label, shortcut, pressed, className = "", ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button icon-only ${className}`}
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-pressed={pressed}
      {...rest}
    >
      <Glyph name={icon} />
    </button>
  );
}
