import "./slider.css";
import type { ComponentProps, ReactNode } from "react";
import { currentLanguage } from "../text/language.ts";

interface Props extends Pick<ComponentProps<"input">, "min" | "max" | "step"> {
  label: string;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, value, onChange, ...range }: Props): ReactNode {
  return (
    <label className="slider">
      <span className="muted small">{label}</span>
      <input
        type="range"
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        // A slider that kept the focus would swallow the page's keys.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
        {...range}
      />
      <span className="figure small" aria-hidden="true">
        {value.toLocaleString(currentLanguage())}
      </span>
    </label>
  );
}
