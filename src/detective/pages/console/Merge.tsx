import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, Select, Switch } from "../../../ui/fields.tsx";
import type { Team } from "../../rules/game.ts";
import { useConsole } from "./context.ts";
import { Repair } from "./Repair.tsx";

const t = translator("merge");

export function Merge({ team }: { team: Team }): ReactNode {
  const { teams, marking, controls, teamName } = useConsole();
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
