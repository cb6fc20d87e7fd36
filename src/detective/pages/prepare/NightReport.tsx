import "./night-report.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { useFetched } from "../../../ui/api.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { Meter, PageTitle } from "../../../ui/pieces.tsx";
import { fieldLabel, topics, words } from "../../locales/game.ts";
import type { FieldReport, NightReport } from "../../server/night-report.ts";
import { NoGame } from "./NoGame.tsx";
import { caseWords, occasion, oneDecimal } from "./words.ts";

const t = translator("nightReport");

function Decoys({ report: { suspects, teams } }: { report: NightReport }): ReactNode {
  const [best] = suspects
    .filter(({ part, bets }) => part !== "culprit" && bets > 0)
    .sort((a, b) => b.bets - a.bets || Number(b.part === "decoy") - Number(a.part === "decoy"));
  return (
    <section className="card stack">
      <h2>{t("decoys")}</h2>
      <p>{best ? t(best.part === "decoy" ? "planned" : "unplanned", { name: best.name }) : t("noneFell")}</p>
      <table className="ledger figure decoys">
        <thead>
          <tr>
            {(["suspect", "bets", "sure", "accusations"] as const).map((column) => (
              <th key={column}>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {suspects.map(({ name, part, bets, sure, accusations }) => (
            <tr key={name}>
              <th scope="row">
                {name} {part !== "bystander" && <span className="badge brass">{caseWords(part)}</span>}
              </th>
              <td>
                {bets} <Meter share={bets / teams} />
              </td>
              <td>{sure}</td>
              <td>
                {accusations} <Meter share={accusations / teams} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function MissedField({ field, teams }: { field: FieldReport; teams: number }): ReactNode {
  const { stage, suspect, topic, truth, right, blank, mistakes } = field;
  const instead = [...mistakes, { text: words("noAnswer"), teams: blank }].filter((it) => it.teams > 0);
  return (
    <tr>
      <th scope="row">
        {words("stage", { stage })} · {suspect ? `${suspect} · ${topics(topic)}` : fieldLabel(field)}
        <p className="good">{truth}</p>
      </th>
      <td className="figure">
        {t("of", { missed: teams - right, teams })} <Meter share={1 - right / teams} />
      </td>
      <td>
        <ul className="instead">
          {instead.map((it) => (
            <li key={it.text}>
              {it.text} <b>×{it.teams}</b>
            </li>
          ))}
        </ul>
      </td>
    </tr>
  );
}

function Played({ report }: { report: NightReport }): ReactNode {
  const { title, teams, solved, hints, stars, fields, rehearsal } = report;
  const rating = stars.reduce((sum, given) => sum + given, 0) / stars.length;
  const totals = [
    [t("teams"), teams],
    [t("solved"), solved],
    [t("hints"), hints],
    [t("rating"), stars.length > 0 ? oneDecimal(rating) : "—"],
  ];
  return (
    <>
      <p className="eyebrow">
        {[caseWords("report"), rehearsal && words("rehearsal"), occasion(report)].filter(Boolean).join(" · ")}
      </p>
      <PageTitle>{`${caseWords("report")}: ${title}`}</PageTitle>
      <h1>{title}</h1>
      <dl className="columns totals">
        {totals.map(([term, value]) => (
          <div key={term} className="card">
            <dt className="muted small">{term}</dt>
            <dd className="figure">{value}</dd>
          </div>
        ))}
      </dl>
      <Decoys report={report} />
      <section className="card stack">
        <h2>{t("missed")}</h2>
        <table className="ledger misses">
          <thead>
            <tr>
              <th>{t("field")}</th>
              <th>{t("misses")}</th>
              <th>{t("mistakes")}</th>
            </tr>
          </thead>
          <tbody>
            {[...fields]
              .sort((a, b) => a.right - b.right)
              .map((field) => (
                <MissedField key={field.id} field={field} teams={teams} />
              ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

export function NightReportPage({ id }: { id: string }): ReactNode {
  const fetched = useFetched("GET /api/games/:id/report", { id });
  const [reply] = fetched;
  if (reply?.ok && reply.value.teams > 0) return <Played report={reply.value} />;
  return (
    <NoGame title={caseWords("report")} fetched={fetched}>
      {(reply?.ok || reply?.code === "not-finished") && (
        <Notice icon={reply.ok ? "people" : "clock"} title={reply.ok ? t("empty") : reply.message}>
          <a className="button" href={`/prepare/${id}`}>
            {t("toGame")}
          </a>
        </Notice>
      )}
    </NoGame>
  );
}
