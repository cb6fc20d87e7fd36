import { type ReactNode, useState } from "react";
import { type Example, MAX_EXAMPLE_LENGTH, MAX_EXAMPLES } from "../../../../judge/examples.ts";
import type { Forecast } from "../../../../judge/judge.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextArea } from "../../../../ui/fields.tsx";
import { tabMemory } from "../../../../ui/memory.ts";
import { toast } from "../../../../ui/toasts.tsx";
import type { Path } from "../../../case/findings.ts";
import { examplesPath } from "../../../case/layout.ts";
import { useStudio } from "../context.ts";
import { Problems } from "../controls.tsx";
import { examplesName, type Row, rowsOf, withLine, withPasted } from "../examples.ts";
import { ExampleList } from "./ExampleList.tsx";
import { Labeller } from "./Labeller.tsx";
import { t } from "./words.ts";

function Paste({ file, facts }: { file: string; facts: number }): ReactNode {
  const { draft, manuscript } = useStudio();
  const kept = `storyhall pasted ${draft.id} ${file}`;
  const [pasted, setPasted] = useState(() => tabMemory.getItem(kept) ?? "");
  const [refused, setRefused] = useState(false);
  const write = (text: string): void => {
    tabMemory.setItem(kept, text);
    setPasted(text);
  };
  const add = (): void => {
    const { text, added, left } = withPasted(manuscript.text(file), pasted, facts);
    if (added > 0) draft.edit(() => manuscript.write(file, text));
    toast(t("added", { count: added }));
    write(left.join("\n"));
    setRefused(left.length > 0);
  };
  return (
    <div className="stack paste">
      <TextArea
        label={t("paste")}
        help={t("pasteHelp")}
        rows={5}
        data-own-undo
        value={pasted}
        onChange={({ target }) => write(target.value)}
      />
      {refused && (
        <p className="problem small" role="alert">
          {t("left", { most: MAX_EXAMPLES, longest: MAX_EXAMPLE_LENGTH })}
        </p>
      )}
      <div>
        <Button icon="plus" disabled={pasted.trim() === ""} onClick={add}>
          {t("add")}
        </Button>
      </div>
    </div>
  );
}

export function FieldExamples({ rubric, chances }: { rubric: Path; chances: Forecast["chances"] }): ReactNode {
  const { draft, manuscript, language, findings, goTo } = useStudio();
  const file = examplesPath(examplesName(rubric), language);
  const facts = manuscript.list([...rubric, "facts"]).map((fact) => manuscript.wording(fact, language));
  if (facts.length === 0 || facts.includes("")) {
    return (
      <p className="banner">
        {t("noFacts")}
        <Button compact onClick={() => goTo([...rubric, "facts"])}>
          {t("openField")}
        </Button>
      </p>
    );
  }
  const rows = rowsOf(manuscript.text(file), facts.length);
  const change = ({ line }: Row, example: Example | null): void =>
    draft.edit(() => manuscript.write(file, withLine(manuscript.text(file), line, example)));
  return (
    <div className="stack">
      <Problems findings={findings.filter((finding) => finding.file === file)} />
      <Labeller rows={rows} facts={facts} chances={chances} onChange={change} />
      <Paste file={file} facts={facts.length} />
      <ExampleList rows={rows} facts={facts} onChange={change} />
    </div>
  );
}
