import { type ReactNode, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import type { Path } from "../../../case/findings.ts";
import { freeId } from "../../../case/layout.ts";
import { useStudio } from "../context.ts";
import { CheckedField, Name } from "../controls.tsx";
import { Group, OwnProblems, Tools } from "../lists.tsx";
import { unknownsOf } from "../names.ts";
import { renameUnknown } from "../renames.ts";

const t = translator("unknowns");

const EXAMPLES = [
  "who != ada",
  "nora.place = port",
  "weapon in [pin, spanner]",
  "when > 23:40 and when <= 00:05",
  "lamp = green -> where = starboard",
  "not (who = nora or who = ada)",
  "where = felix.place",
] as const;

const valuesIn = (text: string): string[] => text.split(",").flatMap((value) => value.trim() || []);

function Unknown({ path, taken }: { path: Path; taken: string[] }): ReactNode {
  const { draft, manuscript } = useStudio();
  const name = String(path.at(-1));
  // A comma that was just typed is no value yet, and must not vanish.
  const [typed, setTyped] = useState<string | null>(null);
  const write = (text: string): void => {
    setTyped(text);
    draft.edit(() => manuscript.set(path, valuesIn(text)), path.join());
  };
  const values = manuscript.list(path).map((value) => manuscript.string(value));
  // Undo may have changed the values under the cursor.
  const isCurrent = typed !== null && valuesIn(typed).join() === values.join();
  return (
    <div className="item">
      <CheckedField path={path}>
        <div className="named-row">
          <div>
            <Name
              label={t("name")}
              name={name}
              taken={taken}
              onRename={(to) => draft.edit(() => renameUnknown(manuscript, name, to))}
            />
          </div>
          <TextField
            label={t("values")}
            data-code
            value={isCurrent ? typed : values.join(", ")}
            onChange={({ target }) => write(target.value)}
            onBlur={() => setTyped(null)}
          />
        </div>
      </CheckedField>
      <Tools onRemove={() => draft.edit(() => manuscript.remove(path))} />
    </div>
  );
}

export function Unknowns(): ReactNode {
  const { draft, manuscript, goTo } = useStudio();
  const taken = unknownsOf(manuscript).map(([name]) => name);
  const add = (): void => {
    const path = ["unknowns", freeId("fact", taken)];
    draft.edit(() => manuscript.set(path, ["yes", "no"]));
    goTo(path);
  };
  const row = (path: Path, index: number): ReactNode => <Unknown key={index} path={path} taken={taken} />;
  return (
    <>
      <Group title={t("guide")} help={t("guideHelp")}>
        <dl className="examples">
          {EXAMPLES.map((rule) => (
            <div key={rule}>
              <dt>
                <code>{rule}</code>
              </dt>
              <dd className="muted">{t(rule)}</dd>
            </div>
          ))}
        </dl>
      </Group>
      <Group title={t("own")} help={t("ownHelp")}>
        {manuscript.list(["unknowns"]).map(row)}
        <OwnProblems path={["unknowns"]} />
        <div>
          <Button compact icon="plus" onClick={add}>
            {t("add")}
          </Button>
        </div>
      </Group>
    </>
  );
}
