import { type ReactNode, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { digitKeys, useKeys } from "../../../ui/keys.ts";
import { words } from "../../locales/game.ts";
import type { QueueItem } from "../../rules/queue.ts";
import { useConsole } from "./context.ts";
import { Facts } from "./Opinion.tsx";
import { suggestionOf } from "./queue-order.ts";

const t = translator("alike");

/** Less than this is the button and the margin below the last answer. */
const UNSEEN_PX = 60;
const GLANCE_MS = 350;

const LOOKS = {
  accept: { look: "approve", icon: "check" },
  refuse: { look: "danger", icon: "cross" },
  open: { look: undefined, icon: "minus" },
} as const;

/** The marks are the judge's suggestions as they first stood, so that none changes between a look and a press. */
export function Alike({ items, held }: { items: QueueItem[]; held: boolean }): ReactNode {
  const { send } = useConsole();
  const [marks, setMarks] = useState(() => new Map(items.map((item) => [item.key, suggestionOf(item)])));
  const flip = (key: string): void => setMarks((old) => new Map(old).set(key, !old.get(key)));
  const rulings = items.flatMap(({ key }) => {
    const correct = marks.get(key) ?? null;
    return correct === null ? [] : [{ key, correct }];
  });
  const barred = held || rulings.length === 0;
  const settle = (): void => {
    if (!barred) send({ type: "rule-several", rulings });
  };
  const sheet = useRef<HTMLElement>(null);
  const shownAt = useRef(-GLANCE_MS);
  // A key must not settle answers that lie off the screen, so it first brings them into view.
  const settleIfSeen = (): void => {
    const top = (): number => sheet.current?.getBoundingClientRect().top ?? 0;
    const before = top();
    sheet.current?.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (Math.abs(top() - before) >= UNSEEN_PX) shownAt.current = performance.now();
    else if (performance.now() - shownAt.current > GLANCE_MS) settle();
  };
  useKeys({ KeyG: settleIfSeen, ...digitKeys(items, ({ key }) => flip(key)) });
  return (
    <section ref={sheet} className="item alike stack" aria-label={t("title")}>
      <p className="muted small">
        <strong>{t("title")}</strong> · {t("help")}
      </p>
      <ul>
        {items.map((item, at) => {
          const mark = marks.get(item.key) ?? null;
          const word = mark === null ? "open" : mark ? "accept" : "refuse";
          return (
            <li key={item.key}>
              <Button compact {...LOOKS[word]} shortcut={String(at + 1)} onClick={() => flip(item.key)}>
                {word === "open" ? t(word) : words(word)}
              </Button>
              <span>{item.answer}</span>
              <Facts item={item} />
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Button shortcut="G" disabled={barred} onClick={settle}>
          {t("settle", { count: rulings.length })}
        </Button>
      </div>
    </section>
  );
}
