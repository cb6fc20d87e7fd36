import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, Switch } from "../../../ui/fields.tsx";
import { ConfirmDiscard } from "../../../ui/Modal.tsx";
import { recall, tabMemory } from "../../../ui/memory.ts";
import { common, explain } from "../../../ui/words.ts";
import { STAGE, type StageNumber } from "../../case/case.ts";
import { fieldName, words } from "../../locales/game.ts";
import { isBlank, withChanges } from "../../rules/answers.ts";
import { SURE, YES } from "../../rules/bet.ts";
import type { Answer } from "../../rules/game.ts";
import { blankOf } from "../../rules/views/materials.ts";
import { BlankField } from "../shared/Blanks.tsx";
import { useConsole } from "./context.ts";
import { Repair } from "./Repair.tsx";

const t = translator("paperEntry");

type Changes = Record<string, Answer | null>;

interface PaperForm {
  game: string;
  team: string;
  stage: StageNumber;
}

function keyOf({ game, team, stage }: PaperForm): string {
  return `storyhall paper ${game} ${team} ${stage}`;
}

/** What was typed from a paper form and not saved. It outlives a reload, and a look at another tab of the card. */
export function unsavedPaper(paper: PaperForm): Changes | null {
  return recall(tabMemory, keyOf(paper));
}

/** Only what the host changes is sent, so whatever reaches the form meanwhile stays in it. */
export function PaperEntry({ paper, onDone }: { paper: PaperForm; onDone(): void }): ReactNode {
  const { case: played, controls, progress, marking, url, host } = useConsole();
  const { team, stage } = paper;
  const [changes, setChanges] = useState(() => unsavedPaper(paper) ?? {});
  const [asking, ask] = useState<"discard" | "replace" | null>(null);
  const counted = marking.sheets[team]?.[stage]?.answers;
  const answers = withChanges(counted ?? {}, changes);
  const command = { type: "enter-paper", team, stage, answers: changes } as const;
  const unsaved = Object.keys(changes).length > 0;

  const change = (changed: Changes): void => {
    // A slip that is cleared again must not clear the team's own answer, which the host does not see.
    const next = Object.entries({ ...changes, ...changed }).filter(([id, answer]) => answer || counted?.[id]);
    tabMemory.setItem(keyOf(paper), JSON.stringify(next.length > 0 ? Object.fromEntries(next) : null));
    setChanges(Object.fromEntries(next));
  };
  const finish = (): void => {
    tabMemory.setItem(keyOf(paper), "null");
    onDone();
  };
  const save = async (): Promise<string | undefined> => {
    const answer = await host.send({ ...command, shown: "" });
    if (answer.ok) finish();
    else if (answer.code === "drops-answers") ask("replace");
    else return explain(answer.code);
    return undefined;
  };
  const sure = SURE in answers ? YES : null;
  return (
    <>
      <Form onSubmit={save} unsaved={unsaved} onDiscard={finish}>
        {!counted && team in progress && <p className="banner small">{t("draftStays")}</p>}
        {played.stages[stage].fields.map((field) => (
          <div key={field.id} className="paper-field">
            <BlankField
              blank={{ ...blankOf(field), label: fieldName(played, field.id) }}
              answer={answers[field.id]}
              onChange={(answer) => change({ [field.id]: answer, [SURE]: sure })}
              suspects={played.suspects}
              imageUrl={url}
            />
            <Button
              compact
              look="quiet"
              aria-label={t("clearField", { field: fieldName(played, field.id) })}
              disabled={isBlank(answers[field.id])}
              onClick={() => change({ [field.id]: null })}
            >
              {t("clear")}
            </Button>
          </div>
        ))}
        {stage === STAGE.bet && controls.settings.sure && (
          <Switch
            label={words("sure")}
            checked={sure !== null}
            onChange={({ target }) => change({ [SURE]: target.checked ? YES : null })}
          />
        )}
        <div className="actions">
          <Button onClick={() => (unsaved ? ask("discard") : finish())}>{common("cancel")}</Button>
          <Button type="submit" look="primary">
            {common("save")}
          </Button>
        </div>
      </Form>
      {asking === "discard" && <ConfirmDiscard onConfirm={finish} onClose={() => ask(null)} />}
      {asking === "replace" && (
        <Repair
          title={t("replace")}
          action={t("replaceYes")}
          command={command}
          onDone={finish}
          onClose={() => ask(null)}
        />
      )}
    </>
  );
}
