import type { ReactNode } from "react";
import { translator } from "../../text/translator.ts";
import { Coded } from "../../ui/pieces.tsx";
import type { Session } from "../../ui/Shell.tsx";

const t = translator("systems");

export function Systems({ cards }: Pick<Session, "cards">): ReactNode {
  return (
    <>
      <h1>{t("title")}</h1>
      <div className="columns systems">
        {cards.map(({ title, about, picture, links }) => (
          <section key={picture} className="system card">
            <img src={picture} alt="" />
            <h2>{title}</h2>
            <p className="muted">
              <Coded text={about} />
            </p>
            <div className="row">
              {links.map(({ path, label }, index) => (
                <a key={path} className={index === 0 ? "button primary grow" : "button grow"} href={path}>
                  {label}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
