import type { ReactNode } from "react";
import { Coded } from "../../ui/pieces.tsx";
import type { Member } from "../../ui/Shell.tsx";
import { translator } from "../../ui/translator.ts";

const t = translator({
  title: { ru: "Во что играем сегодня?", en: "What are we playing tonight?" },
  detective: { ru: "Детективный вечер", en: "A detective night" },
  detectiveAbout: {
    ru: "Команды раскрывают дело со своих телефонов, вы ведёте вечер с пульта. На репетиции за команды играют боты.",
    en: "Teams solve a case on their phones while you run the evening from a console. In a rehearsal, bots play the teams.",
  },
  tabletop: { ru: "Настольная партия", en: "A tabletop show" },
  tabletopAbout: {
    ru: "Карты, темнота и заклинания на большом экране. Демо-партия готова к запуску.",
    en: "Maps, darkness and spells on the big screen. The demo campaign is ready to launch.",
  },
  narrative: { ru: "Визуальная новелла", en: "A visual novel" },
  narrativeAbout: {
    ru: "«Ночной трамвай»: короткая поездка с тремя концовками. Свою новеллу начните с `storyhall story new`.",
    en: "The Night Tram is a short ride with three endings. Begin a novel of your own with `storyhall story new`.",
  },
  "/prepare": { ru: "Новая игра", en: "New game" },
  "/games#rehearse": { ru: "Репетиция", en: "Rehearse" },
  "/studio": { ru: "Написать дело", en: "Write a case" },
  "/campaigns": { ru: "К партиям", en: "Open the campaigns" },
  "/novel/play": { ru: "Играть", en: "Play" },
});

const FOR_HOSTS = [
  { system: "detective", ways: ["/prepare", "/games#rehearse"] },
  { system: "tabletop", ways: ["/campaigns"] },
  { system: "narrative", ways: ["/novel/play"] },
] as const;
const FOR_AUTHORS = [
  { system: "detective", ways: ["/studio"] },
  { system: "narrative", ways: ["/novel/play"] },
] as const;

export function Systems({ account }: { account: Member }): ReactNode {
  return (
    <>
      <h1>{t("title")}</h1>
      <div className="columns systems">
        {(account.role === "author" ? FOR_AUTHORS : FOR_HOSTS).map(({ system, ways }) => (
          <section key={system} className="system card" data-system={system}>
            <h2>{t(system)}</h2>
            <p className="muted">
              <Coded text={t(`${system}About`)} />
            </p>
            <div className="row">
              {ways.map((way, index) => (
                <a key={way} className={index === 0 ? "button primary grow" : "button grow"} href={way}>
                  {t(way)}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
