import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Form, Select, Switch } from "../../../ui/fields.tsx";
import { translator } from "../../../ui/translator.ts";
import type { Team } from "../../rules/game.ts";
import { Repair } from "./Repair.tsx";
import { useDesk } from "./seat.ts";

const t = translator({
  into: { ru: "Это дубль команды", en: "It is a duplicate of" },
  merge: { ru: "Объединить", en: "Merge" },
  title: { ru: "Объединить команды?", en: "Merge the teams?" },
  players: {
    ru: "«{{from}}» исчезнет, а её игроки перейдут в «{{into}}», вместе с опоздавшими ответами и добавленным временем.",
    en: "“{{from}}” goes. Its players move to “{{into}}”, with any late answers and extra time.",
  },
  hint: {
    ru: "Дубль купил подсказку. Передать её и списать {{price}}",
    en: "The duplicate bought the hint. Pass it on, and charge {{price}}",
  },
});

export function Merge({ team }: { team: Team }): ReactNode {
  const { teams, marking, controls, teamName } = useDesk();
  const [chosen, choose] = useState<{ into: string; hint?: boolean } | null>(null);
  const others = teams.filter(({ id }) => id !== team.id);
  if (others.length === 0) return null;
  const strayHint = chosen && marking.hints.includes(team.id) && !marking.hints.includes(chosen.into);
  return (
    <>
      <Form className="inline" onSubmit={async (entered) => void choose({ into: entered("into") })}>
        <Select label={t("into")} name="into" required>
          <option value="" />
          {others.map(({ id }) => (
            <option key={id} value={id}>
              {teamName(id)}
            </option>
          ))}
        </Select>
        <Button type="submit">{t("merge")}</Button>
      </Form>
      {chosen && (
        <Repair
          title={t("title")}
          action={t("merge")}
          command={{ type: "merge-teams", from: team.id, ...chosen }}
          onDone={() => choose(null)}
          onClose={() => choose(null)}
        >
          {({ hint }) => (
            <>
              <p>{t("players", { from: teamName(team.id), into: teamName(chosen.into) })}</p>
              {strayHint && (
                <Switch
                  label={t("hint", { price: controls.settings.hintPrice })}
                  checked={chosen.hint ?? hint}
                  onChange={({ target }) => choose({ ...chosen, hint: target.checked })}
                />
              )}
            </>
          )}
        </Repair>
      )}
    </>
  );
}
