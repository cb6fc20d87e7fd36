import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { translator } from "../../../../ui/translator.ts";
import type { Path } from "../../../case/findings.ts";
import { freeId } from "../../../case/layout.ts";
import { Name, Spot } from "../controls.tsx";
import { useDesk } from "../desk.ts";
import { Group, OwnProblems, Tools } from "../lists.tsx";
import { unknownsOf } from "../names.ts";
import { renameUnknown } from "../renames.ts";

const t = translator({
  own: { ru: "Свои неизвестные", en: "Your own unknowns" },
  ownHelp: {
    ru: "Они переносят вывод из документа в документ: один сообщает цвет огня, другой объясняет, что он значит.",
    en: "They carry a deduction from one document to another: one gives a lamp's colour, the other says what it means.",
  },
  name: { ru: "Неизвестное", en: "Unknown" },
  values: { ru: "Возможные значения, через запятую", en: "Possible values, with commas between" },
  add: { ru: "Добавить неизвестное", en: "Add an unknown" },
  guide: { ru: "Как писать правила", en: "How to write rules" },
  guideHelp: {
    ru: "Бланки уже дают неизвестные: who, weapon, where, when, а у каждого подозреваемого — motive, alibi, place и time.",
    en: "The forms give these unknowns: who, weapon, where, when, and each suspect's motive, alibi, place and time.",
  },
  "who != ada": { ru: "Убила не Ада", en: "Ada did not do it" },
  "nora.place = port": { ru: "Нора была на левом борту", en: "Nora was on the port deck" },
  "weapon in [pin, spanner]": { ru: "Орудие — одно из двух", en: "The weapon is one of these two" },
  "when > 23:40 and when <= 00:05": { ru: "Время, в том числе через полночь", en: "Times, also across midnight" },
  "lamp = green -> where = starboard": { ru: "Если первое, то и второе", en: "If the first, then the second" },
  "not (who = nora or who = ada)": { ru: "Ни та ни другая", en: "Neither of them" },
  "where = felix.place": { ru: "Два неизвестных равны", en: "Two unknowns are equal" },
});

const EXAMPLES = [
  "who != ada",
  "nora.place = port",
  "weapon in [pin, spanner]",
  "when > 23:40 and when <= 00:05",
  "lamp = green -> where = starboard",
  "not (who = nora or who = ada)",
  "where = felix.place",
] as const;

function Unknown({ path, taken }: { path: Path; taken: string[] }): ReactNode {
  const { sitting, manuscript } = useDesk();
  const name = String(path.at(-1));
  // A comma that was just typed is no value yet, and must not vanish.
  const [typed, setTyped] = useState<string | null>(null);
  const write = (text: string): void => {
    const values = text.split(",").map((value) => value.trim());
    setTyped(text);
    sitting.edit(() => manuscript.set(path, values.filter(Boolean)), path.join());
  };
  const values = manuscript.list(path).map((value) => manuscript.string(value));
  return (
    <div className="item">
      <Spot path={path}>
        <div className="named-row">
          <div>
            <Name
              label={t("name")}
              name={name}
              taken={taken}
              onRename={(to) => sitting.edit(() => renameUnknown(manuscript, name, to))}
            />
          </div>
          <TextField
            label={t("values")}
            data-code
            value={typed ?? values.join(", ")}
            onChange={({ target }) => write(target.value)}
            onBlur={() => setTyped(null)}
          />
        </div>
      </Spot>
      <Tools onRemove={() => sitting.edit(() => manuscript.remove(path))} />
    </div>
  );
}

export function Unknowns(): ReactNode {
  const { sitting, manuscript, goTo } = useDesk();
  const taken = unknownsOf(manuscript).map(([name]) => name);
  const add = (): void => {
    const path = ["unknowns", freeId("fact", taken)];
    sitting.edit(() => manuscript.set(path, ["yes", "no"]));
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
