import type { ReactNode } from "react";
import { message, say } from "../../../../text/message.ts";
import { translator } from "../../../../text/translator.ts";
import { ALIBI_STATES, type StageKind } from "../../../case/case.ts";
import type { Path } from "../../../case/findings.ts";
import { USUAL } from "../../../case/usual.ts";
import { topics } from "../../../locales/game.ts";
import { caseWords } from "../../prepare/words.ts";
import { useStudio } from "../context.ts";
import { Plain, Wording } from "../controls.tsx";
import { CheckedFold, Group, List, OwnProblems } from "../lists.tsx";
import { caption, choicesFrom, rowOf } from "../names.ts";
import { Clue, FormField, Options } from "./fields.tsx";

const t = translator("stages");
const fieldWords = translator("studioFields");

function Stage({ name, numbers, children }: { name: StageKind; numbers?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <OwnProblems path={[name]} />
      <Wording path={[name, "title"]} label={t("title")} />
      <Wording path={[name, "task"]} label={t("task")} rows={2} />
      <div className="columns thirds">
        <Plain path={[name, "minutes"]} label={t("minutes")} />
        {numbers}
      </div>
      {children}
      <Group title={t("host")}>
        <Wording path={[name, "script"]} label={t("script")} rows={3} />
        <Wording path={[name, "boardScript"]} label={t("boardScript")} rows={3} />
      </Group>
    </>
  );
}

export function Quiz(): ReactNode {
  const { manuscript } = useStudio();
  const options = ["a", "b", "c"].map((id) => ({ id, text: "" }));
  return (
    <Stage name="quiz">
      <Group title={t("questions")}>
        <List
          path={["quiz", "questions"]}
          add={t("addQuestion")}
          fresh={() => ({ label: "", answer: "", options, clue: { text: "" } })}
          heading={(item) => ({ title: caption(manuscript, [...item, "label"]) })}
        >
          {(item) => <FormField path={item} topic="question" answer="options" />}
        </List>
      </Group>
    </Stage>
  );
}

function Row({ path }: { path: Path }): ReactNode {
  const { manuscript } = useStudio();
  const choices: Record<"motive" | "alibi" | "place", [string, string][]> = {
    motive: choicesFrom(manuscript, ["map", "motives"], "text"),
    alibi: ALIBI_STATES.map((state) => [state, say(message(`alibi.${state}`))]),
    place: choicesFrom(manuscript, ["map", "places"], "text"),
  };
  return (["motive", "alibi", "place", "time"] as const).map((topic) => {
    const field = [...path, topic];
    const given = manuscript.id([...field, "answer"]);
    const answer = topic === "time" ? topic : choices[topic];
    return (
      <CheckedFold
        key={topic}
        path={field}
        title={topics(topic)}
        note={answer === "time" ? given : new Map(answer).get(given)}
      >
        <FormField path={field} topic={topic} answer={answer} ownWords={topic === "motive" || topic === "place"} />
      </CheckedFold>
    );
  });
}

export function InvestigationMap(): ReactNode {
  const { manuscript } = useStudio();
  const numbers = (
    <>
      <Plain path={["map", "window", "from"]} label={t("from")} usual="--:--" />
      <Plain path={["map", "window", "to"]} label={t("to")} usual="--:--" />
      <Plain path={["tolerance"]} label={fieldWords("tolerance")} usual={USUAL.tolerance} />
    </>
  );
  return (
    <Stage name="map" numbers={numbers}>
      <Group title={t("lists")} help={t("listsHelp")}>
        {(["motives", "places"] as const).map((list) => (
          <CheckedFold
            key={list}
            path={["map", list]}
            title={t(list)}
            note={String(manuscript.list(["map", list]).length)}
          >
            <Options path={["map", list]} />
          </CheckedFold>
        ))}
      </Group>
      <Group title={t("fields")}>
        <OwnProblems path={["map", "suspects"]} />
        {[...new Map(choicesFrom(manuscript, ["suspects"], "name"))].map(([id, name]) => (
          <CheckedFold key={id} path={rowOf(manuscript, id)} title={name}>
            <Row path={rowOf(manuscript, id)} />
          </CheckedFold>
        ))}
      </Group>
    </Stage>
  );
}

export function Bet(): ReactNode {
  const numbers = (
    <>
      <Plain path={["bet", "points"]} label={fieldWords("points")} usual={USUAL.points.bet} />
      <Plain path={["bet", "surePoints"]} label={t("surePoints")} usual={USUAL.surePoints} />
      <Plain path={["bet", "surePenalty"]} label={t("surePenalty")} usual={USUAL.surePenalty} />
      <Plain path={["bet", "hintPrice"]} label={t("hintPrice")} usual={USUAL.hintPrice} />
    </>
  );
  return (
    <Stage name="bet" numbers={numbers}>
      <Wording path={["bet", "hint"]} label={caseWords("hint")} help={t("hintHelp")} rows={2} />
      <Clue path={["bet", "clue"]} />
    </Stage>
  );
}

const RECONSTRUCTION = [
  ["who", "who", null],
  ["weapon", "weapon", "options"],
  ["where", "where", "options"],
  ["when", "when", "time"],
  ["motive", "why", "text"],
  ["how", "how", "text"],
] as const;

export function Reconstruction(): ReactNode {
  return (
    <Stage name="reconstruction">
      <Group title={t("fields")}>
        {RECONSTRUCTION.map(([key, topic, answer]) => (
          <CheckedFold key={key} path={["reconstruction", key]} title={topics(topic)}>
            <FormField path={["reconstruction", key]} {...{ topic, answer }} ownWords={answer === "options"} />
          </CheckedFold>
        ))}
      </Group>
    </Stage>
  );
}
