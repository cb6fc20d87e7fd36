import "./help.css";
import { Fragment, type ReactNode, useState } from "react";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { Modal } from "../../../ui/Modal.tsx";
import { PREPARING } from "./preparing.ts";
import { RUNNING } from "./running.ts";
import type { Block, Topic } from "./topic.ts";

const t = translator("helpPage");

const TOPICS = { ...PREPARING, ...RUNNING };
const GROUPS = [
  ["preparing", PREPARING],
  ["running", RUNNING],
] as const;

export type TopicName = keyof typeof TOPICS;

function marked(text: string): ReactNode {
  return text.split(/([«“][^»”]+[»”])/).map((piece, index) => (index % 2 === 1 ? <b key={index}>{piece}</b> : piece));
}

function render(block: Block): ReactNode {
  const language = currentLanguage();
  if ("heading" in block) return <h4>{block.heading[language]}</h4>;
  if (!("list" in block)) return <p>{marked(block[language])}</p>;
  return (
    <ul>
      {block.list.map((item) => (
        <li key={item.en}>{marked(item[language])}</li>
      ))}
    </ul>
  );
}

/** After a frame, since the dialog opens later than its content mounts. */
function bringIntoView(topic: HTMLElement | null): void {
  requestAnimationFrame(() => topic?.scrollIntoView({ block: "nearest", inline: "center" }));
}

export function Help({ title, topic, onClose }: { title: string; topic: TopicName; onClose(): void }): ReactNode {
  const [shown, show] = useState<Topic>(TOPICS[topic]);
  const language = currentLanguage();
  return (
    <Modal title={title} wide onClose={onClose}>
      <div className="help">
        <nav aria-label={t("topics")}>
          {GROUPS.map(([name, topics]) => (
            <Fragment key={name}>
              <p className="eyebrow">{t(name)}</p>
              {Object.values<Topic>(topics).map((one) => (
                <button
                  key={one.title.en}
                  type="button"
                  aria-current={one === shown}
                  ref={one === shown ? bringIntoView : null}
                  onClick={() => show(one)}
                >
                  {one.title[language]}
                </button>
              ))}
            </Fragment>
          ))}
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it */}
        <article key={shown.title.en} className="stack" tabIndex={0} aria-label={shown.title[language]}>
          <h3>{shown.title[language]}</h3>
          {shown.blocks.map((block) => (
            <Fragment key={JSON.stringify(block)}>{render(block)}</Fragment>
          ))}
        </article>
      </div>
    </Modal>
  );
}
