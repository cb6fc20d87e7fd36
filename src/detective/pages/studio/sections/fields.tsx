import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Switch } from "../../../../ui/fields.tsx";
import type { Topic } from "../../../case/case.ts";
import type { Path } from "../../../case/findings.ts";
import { freeId } from "../../../case/layout.ts";
import { USUAL } from "../../../case/usual.ts";
import { isRecord, YES } from "../../../case/values.ts";
import { useStudio } from "../context.ts";
import { Flag, Id, Pick, Plain, Wording } from "../controls.tsx";
import { changeMarks, examplesName, moveExamples } from "../examples.ts";
import { List, OwnProblems } from "../lists.tsx";
import { choicesFrom } from "../names.ts";

const t = translator("studioFields");

export function Options({ path }: { path: Path }): ReactNode {
  const { manuscript } = useStudio();
  return (
    <List path={path} add={t("addOption")} fresh={() => ({ id: freeId("option", manuscript.ids(path)), text: "" })}>
      {(item) => (
        <div className="option-row">
          <Wording path={[...item, "text"]} label={`${t("option")} ${Number(item.at(-1)) + 1}`} />
          <Id item={item} />
        </div>
      )}
    </List>
  );
}

export function Clue({ path }: { path: Path }): ReactNode {
  const { manuscript } = useStudio();
  const documents = choicesFrom(manuscript, ["documents"], "title");
  const safe = [...path, "safe"];
  const hasRound = (path[0] === "quiz" || path[0] === "map") && !YES.test(manuscript.id(path.with(-1, "sealed")));
  return (
    <>
      <Wording path={[...path, "text"]} label={t("clue")} rows={2} />
      <OwnProblems path={path} />
      <Pick path={[...path, "document"]} label={t("clueDocument")} choices={documents} />
      {/* A mark that has no effect stays in sight, so that it can be taken off. */}
      {(hasRound || !["", "false"].includes(manuscript.id(safe))) && (
        <Flag path={safe} label={t("safe")} help={t("safeHelp")} />
      )}
    </>
  );
}

function Rubric({ path }: { path: Path }): ReactNode {
  const { manuscript, goTo } = useStudio();
  const withMarks = {
    fresh(): string {
      changeMarks(manuscript, path, (marks) => [...marks, null]);
      return "";
    },
    beforeRemove: (item: Path) => changeMarks(manuscript, path, (marks) => marks.toSpliced(Number(item.at(-1)), 1)),
  };
  const lines = (label: string, ...keys: string[]): ReactNode => (
    <fieldset className="field">
      <legend>{label}</legend>
      <List path={[...path, ...keys]} add={t("add")} fresh={() => ""} unordered {...(keys[0] === "facts" && withMarks)}>
        {(item) => <Wording path={item} label={`${label}: ${Number(item.at(-1)) + 1}`} bare />}
      </List>
    </fieldset>
  );
  return (
    <div className="stack rubric">
      <p className="eyebrow">{t("rubric")}</p>
      <OwnProblems path={path} />
      <Wording path={[...path, "question"]} label={t("question")} />
      <Wording path={[...path, "reference"]} label={t("reference")} rows={2} />
      {lines(t("facts"), "facts")}
      {lines(t("decoys"), "decoys")}
      <div>
        <Button compact icon="scales" onClick={() => goTo(["examples", examplesName(path)])}>
          {t("teach")}
        </Button>
      </div>
      {lines(t("right"), "examples", "right")}
      {lines(t("wrong"), "examples", "wrong")}
    </div>
  );
}

function OwnWords({ path }: { path: Path }): ReactNode {
  const { draft, manuscript } = useStudio();
  const allowed = isRecord(manuscript.at(path));
  const blank = { question: "", reference: "", facts: [""], examples: { right: [""], wrong: [""] } };
  const toggle = (): void =>
    draft.edit(() => {
      if (!allowed) return manuscript.set(path, blank);
      manuscript.remove(path);
      moveExamples(manuscript, examplesName(path), null);
    });
  return (
    <>
      <Switch label={t("ownWords")} checked={allowed} onChange={toggle} />
      {allowed && <Rubric path={path} />}
    </>
  );
}

interface Props {
  path: Path;
  topic: Topic;
  /** Its own options, a list shared with other fields, a time, free text, or nothing where the canon answers. */
  answer: "options" | [string, string][] | "time" | "text" | null;
  ownWords?: boolean;
}

/** One field of a form, with its answer and its explanation. */
export function FormField({ path, topic, answer, ownWords }: Props): ReactNode {
  const { manuscript } = useStudio();
  const at = (key: string): Path => [...path, key];
  const choices = answer === "options" ? choicesFrom(manuscript, at("options"), "text") : answer;
  const tolerance = manuscript.string(["tolerance"]) || USUAL.tolerance;
  return (
    <>
      <Wording path={at("label")} label={t("label")} help={path[0] === "quiz" ? undefined : t("labelHelp")} />
      {answer === "options" && <Options path={at("options")} />}
      <div className={Array.isArray(choices) ? "answer-row answered" : "answer-row"}>
        {Array.isArray(choices) && <Pick path={at("answer")} label={t("answer")} choices={choices} />}
        {answer === "time" && <Plain path={at("answer")} label={t("answer")} usual="--:--" />}
        {answer === "time" && <Plain path={at("tolerance")} label={t("tolerance")} usual={tolerance} />}
        <Plain path={at("points")} label={t("points")} usual={USUAL.points[topic]} />
      </div>
      <Clue path={at("clue")} />
      {path[0] === "map" && <Flag path={at("sealed")} label={t("sealed")} />}
      {ownWords && <OwnWords path={at("ownWords")} />}
      {answer === "text" && <Rubric path={at("rubric")} />}
    </>
  );
}
