import "./help.css";
import { Fragment, type ReactNode, useState } from "react";
import { isCode, say } from "../../../text/message.ts";
import { translator } from "../../../text/translator.ts";
import { Modal } from "../../../ui/Modal.tsx";
import { IconButton } from "../controls/IconButton.tsx";

const t = translator("helpPage");
const titleOf = translator("helpTopic");

const PREPARING = ["campaign", "scene", "files"] as const;
const ON_THE_MAP = ["darkness", "tokens", "marks", "pointing", "effects", "camera"] as const;
const GROUPS = [
  ["preparing", PREPARING],
  ["running", ["launch", "panel", ...ON_THE_MAP, "handouts", "cutscenes", "initiative", "dice"]],
] as const;

export type TopicName = (typeof GROUPS)[number][1][number];

/** A topic's paragraphs are numbered from 1 in the catalogue. */
function textOf(topic: TopicName, paragraph = 1): string {
  const code = `helpTopic.${topic}.${paragraph}`;
  return isCode(code) ? `${say({ code })}\n${textOf(topic, paragraph + 1)}` : "";
}

/** Text in «…» or “…” names a control. */
function marked(text: string): ReactNode {
  return text.split(/([«“][^»”]+[»”])/).map((piece, index) => (index % 2 === 1 ? <b key={index}>{piece}</b> : piece));
}

/** As in Markdown, "# " begins a subheading and "- " an item of a list. */
function render(block: string): ReactNode {
  if (block.startsWith("# ")) return <h4 key={block}>{block.slice(2)}</h4>;
  if (!block.startsWith("- ")) return <p key={block}>{marked(block)}</p>;
  const items = block.match(/.+/g)?.map((item) => <li key={item}>{marked(item.slice(2))}</li>);
  return <ul key={block}>{items}</ul>;
}

/** After a frame, since the dialog opens later than its content mounts. */
function bringIntoView(topic: HTMLElement | null): void {
  requestAnimationFrame(() => topic?.scrollIntoView({ block: "nearest", inline: "center" }));
}

function Help({ topic, onClose }: { topic: TopicName; onClose(): void }): ReactNode {
  const [shown, show] = useState(topic);
  const blocks = textOf(shown).match(/(- .*\n)+|.+/g);
  return (
    <Modal title={t("help")} wide onClose={onClose}>
      <div className="help">
        <nav aria-label={t("topics")}>
          {GROUPS.map(([name, topics]) => (
            <Fragment key={name}>
              <p className="eyebrow">{t(name)}</p>
              {topics.map((one) => (
                <button
                  key={one}
                  type="button"
                  aria-current={one === shown}
                  ref={one === shown ? bringIntoView : null}
                  onClick={() => show(one)}
                >
                  {titleOf(one)}
                </button>
              ))}
            </Fragment>
          ))}
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it */}
        <article key={shown} className="stack" tabIndex={0} aria-label={titleOf(shown)}>
          <h3>{titleOf(shown)}</h3>
          {blocks?.map(render)}
        </article>
      </div>
    </Modal>
  );
}

export function HelpButton({ topic }: { topic: TopicName }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" className="quiet" label={t("help")} onClick={() => setOpen(true)} />
      {open && <Help topic={topic} onClose={() => setOpen(false)} />}
    </>
  );
}
