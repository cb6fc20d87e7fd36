import { type ReactNode, useEffect, useRef, useState } from "react";

const SHOWN_MS = 5000;

interface Toast {
  text: string;
  tone: "plain" | "good" | "bad";
}

let show: (toast: Toast) => void = () => {};

export function toast(text: string, tone: Toast["tone"] = "plain"): void {
  show({ text, tone });
}

/** An open dialog lies over any z-index. Only a popover that is shown after it lies higher. */
function raise(box: HTMLElement | null): void {
  if (!box?.showPopover || !document.querySelector("dialog[open]")) return;
  box.popover = "manual";
  box.togglePopover(false);
  box.showPopover();
}

export function Toasts(): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    show = (added) => {
      raise(box.current);
      setToasts((shown) => [...shown.filter(({ text }) => text !== added.text).slice(-2), added]);
      setTimeout(() => setToasts((shown) => shown.filter((other) => other !== added)), SHOWN_MS);
    };
  }, []);
  return (
    <div className="toasts" role="status" ref={box}>
      {toasts.map(({ text, tone }) => (
        <p key={text} className={`banner ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
