import type { ReactNode } from "react";

export function Qr({ text, label, className = "" }: { text: string; label: string; className?: string }): ReactNode {
  return <img className={`qr ${className}`} src={`/api/qr?text=${encodeURIComponent(text)}`} alt={label} />;
}

/** A bar that illustrates a figure given in words beside it. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span className="meter" aria-hidden="true">
      <span style={{ width: `${Math.round(100 * Math.min(1, Math.max(0, share)))}%` }} />
    </span>
  );
}

/** Interface text in which `backticks` mark a command or a flag. */
export function Coded({ text }: { text: string }): ReactNode {
  return text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part));
}

/** Names the browser's tab. */
export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Storyhall`}</title>;
}
