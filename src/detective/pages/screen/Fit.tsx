import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

const STEP = 0.95;
const SMALLEST = 0.2;

function shrinkToFit(content: HTMLElement | null): void {
  const box = content?.parentElement;
  if (!box) return;
  for (let scale = 1; scale > SMALLEST; scale *= STEP) {
    content.style.fontSize = `${scale}em`;
    // Offsets ignore transforms, so a name that is still flying in is measured at its full size.
    if (content.offsetHeight <= box.clientHeight + 1 && content.offsetWidth <= box.clientWidth + 1) return;
  }
}

/** Shrinks its text until all of it fits the box that CSS gives it. Nobody's name is cut short before the room. */
export function Fit({ className = "", children }: { className?: string; children: ReactNode }): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => shrinkToFit(content.current));
  useEffect(() => {
    const refit = (): void => shrinkToFit(content.current);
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
