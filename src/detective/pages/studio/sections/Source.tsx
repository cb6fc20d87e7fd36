import "./source.css";
import { type ReactNode, useEffect, useRef } from "react";
import { CASE_FILE } from "../../../case/layout.ts";
import { useStudio } from "../context.ts";

export function Source(): ReactNode {
  const { draft, manuscript, openPath, findings } = useStudio();
  const area = useRef<HTMLTextAreaElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [, line] = openPath;
    const { current } = area;
    if (typeof line !== "number" || !current) return;
    const lines = current.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    current.focus();
    current.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    current.scrollTop = (current.scrollHeight * line) / lines.length - current.clientHeight / 2;
  }, [openPath]);

  const text = manuscript.text(CASE_FILE);
  const numbers = text.split("\n").map((_, index) => index + 1);
  const marked = new Set(findings.filter(({ file }) => file === CASE_FILE).map(({ line }) => line));
  return (
    <div className="source">
      <div ref={margin} className="line-numbers" aria-hidden="true">
        {numbers.join("\n")}
        {[...marked].map((line) => (
          <mark key={line} style={{ top: `calc(var(--inset) + ${line - 1} * var(--row))` }}>
            {line}
          </mark>
        ))}
      </div>
      <textarea
        ref={area}
        className="input"
        aria-label={CASE_FILE}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        value={text}
        onScroll={({ currentTarget }) => margin.current?.scrollTo({ top: currentTarget.scrollTop })}
        onChange={({ target }) => draft.edit(() => manuscript.write(CASE_FILE, target.value), CASE_FILE)}
      />
    </div>
  );
}
