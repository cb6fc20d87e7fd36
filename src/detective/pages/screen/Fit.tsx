import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

const SMALLEST = 0.2;
const HALVINGS = 6;

/** What each element held, and the sizes that it had, when it was last fitted. */
const fitted = new WeakMap<HTMLElement, string>();

function shrinkToFit(content: HTMLElement | null): void {
  const box = content?.parentElement;
  if (!box) return;
  // Offsets ignore transforms, so a name that is still flying in is measured at its full size.
  const state = (): string =>
    [content.textContent, content.offsetWidth, content.offsetHeight, box.clientWidth, box.clientHeight].join();
  const fitsAt = (scale: number): boolean => {
    content.style.fontSize = `${scale}em`;
    return content.offsetHeight <= box.clientHeight + 1 && content.offsetWidth <= box.clientWidth + 1;
  };
  // Every try lays the page out again, and a slide with a clock renders each second.
  if (fitted.get(content) === state()) return;
  if (!fitsAt(1)) {
    let [fits, spills] = [SMALLEST, 1];
    for (let tries = 0; tries < HALVINGS; tries++) {
      const middle = (fits + spills) / 2;
      if (fitsAt(middle)) fits = middle;
      else spills = middle;
    }
    content.style.fontSize = `${fits}em`;
  }
  fitted.set(content, state());
}

/** Shrinks its text until all of it fits the box that CSS gives it. Nobody's name is cut short before the room. */
export function Fit({ className = "", children }: { className?: string; children: ReactNode }): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => shrinkToFit(content.current));
  useEffect(() => {
    const refit = (): void => {
      if (content.current) fitted.delete(content.current);
      shrinkToFit(content.current);
    };
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return (
    <div className={`fit ${className}`}>
      <div ref={content}>{children}</div>
    </div>
  );
}
