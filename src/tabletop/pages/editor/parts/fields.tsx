import { type ReactNode, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { TextField } from "../../../../ui/fields.tsx";
import { clamp } from "../../../campaign/geometry.ts";
import { COLORS } from "../changes.ts";

const t = translator("campaignFields");

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

/** Half-typed text stays in the field. Only a number within bounds reaches the campaign; leaving the field clamps it. */
export function NumberField({ label, value, min, max, step = 1, onChange }: NumberProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: number } | null>(null);
  const shown = Math.round(value * 100) / 100;
  const type = (text: string): void => {
    const number = text === "" ? Number.NaN : Number(text);
    const fits = number >= min && number <= max;
    setTyped({ text, over: fits ? number : value });
    if (fits) onChange(number);
  };
  const current = typed && Math.abs(typed.over - value) < 0.005 ? typed.text : null;
  return (
    <TextField
      label={label}
      type="number"
      step="any"
      value={current ?? shown}
      onChange={({ target }) => type(target.value)}
      onKeyDown={(event) => {
        const by = { ArrowUp: step, ArrowDown: -step }[event.key];
        if (!by) return;
        event.preventDefault();
        type(String(clamp(Math.round((value + by) * 100) / 100, min, max)));
      }}
      onBlur={() => {
        if (current && (Number(current) < min || Number(current) > max)) onChange(clamp(Number(current), min, max));
        setTyped(null);
      }}
    />
  );
}

export function ColorField({ value, onChange }: { value: string; onChange(color: string): void }): ReactNode {
  return (
    <fieldset className="field">
      <legend>{t("color")}</legend>
      <div className="swatches">
        {COLORS.map((color) => (
          <button
            key={color}
            type="button"
            style={{ background: color }}
            aria-label={color}
            aria-pressed={color === value}
            onClick={() => onChange(color)}
          />
        ))}
        <input
          type="color"
          aria-label={t("other")}
          title={t("other")}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </fieldset>
  );
}
