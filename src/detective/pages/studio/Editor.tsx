import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { currentLanguage, LANGUAGES, type Language } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { Fetched, Notice } from "../../../ui/Notice.tsx";
import { useFetched } from "../../../ui/request.ts";
import type { Path } from "../../case/findings.ts";
import type { EditedDraft } from "../../server/library/draft-routes.ts";
import { orderFacts } from "../prepare/words.ts";
import { Checks } from "./Checks.tsx";
import { type Desk, DeskContext, useDesk } from "./desk.ts";
import { Phone } from "./Phone.tsx";
import { isSection, placeOf, SECTIONS, type Section, sectionOf } from "./places.ts";
import { About } from "./sections/About.tsx";
import { Documents } from "./sections/Documents.tsx";
import { Examples } from "./sections/Examples.tsx";
import { Files } from "./sections/Files.tsx";
import { People } from "./sections/People.tsx";
import { Preview } from "./sections/Preview.tsx";
import { Source } from "./sections/Source.tsx";
import { Bet, InvestigationMap, Quiz, Reconstruction } from "./sections/Stages.tsx";
import { Stories } from "./sections/Stories.tsx";
import { Truth } from "./sections/Truth.tsx";
import { Unknowns } from "./sections/Unknowns.tsx";
import { Sitting } from "./sitting.ts";
import { SaveTrouble, Toolbar } from "./Toolbar.tsx";
import { sectionHelp, sectionTitle, studioWords } from "./words.ts";

const t = translator("studioEditor");

const PAGES: Record<Section, () => ReactNode> = {
  about: About,
  people: People,
  truth: Truth,
  documents: Documents,
  unknowns: Unknowns,
  quiz: Quiz,
  map: InvestigationMap,
  bet: Bet,
  reconstruction: Reconstruction,
  examples: Examples,
  stories: Stories,
  files: Files,
  source: Source,
  preview: Preview,
};

/** Puts the cursor in the control of a place, or else of the nearest part that holds it. */
function focusOn(place: Path): void {
  const paths = place.map((_, depth) => CSS.escape(place.slice(0, depth + 1).join("/")));
  const spot = paths
    .map((path) => document.querySelector(`[data-path="${path}"]`))
    .reverse()
    .find(Boolean);
  if (!spot) return;
  const controls = [...spot.querySelectorAll<HTMLElement>("input:not([type=file]), textarea, select")];
  (controls[0] ?? spot).scrollIntoView({ block: "center" });
  controls[0]?.focus({ preventScroll: true });
}

function Contents({ current }: { current: Section }): ReactNode {
  const { manuscript, findings, open } = useDesk();
  const show = (section: Section): void => {
    open(SECTIONS[section].slice(0, 1));
    scrollTo(0, 0);
  };
  return (
    <nav className="contents" aria-label={t("sections")}>
      {Object.keys(SECTIONS)
        .filter(isSection)
        .map((section) => {
          const errors = findings.filter(({ place, severity }) => severity === "error" && sectionOf(place) === section);
          return (
            <button
              key={section}
              type="button"
              data-section={section}
              aria-current={section === current ? "page" : undefined}
              disabled={!manuscript.readable && section !== "source"}
              onClick={() => show(section)}
            >
              {sectionTitle(section)} {errors.length > 0 && <span className="badge bad">{errors.length}</span>}
            </button>
          );
        })}
    </nav>
  );
}

function Wish({ wish }: { wish: NonNullable<EditedDraft["wish"]> }): ReactNode {
  return (
    <div className="banner wish">
      <b>{t("order", { theme: wish.theme })}</b>
      {wish.setting && <p>{wish.setting}</p>}
      <p className="muted small">{orderFacts(wish)}</p>
    </div>
  );
}

function Open({ draft, onReload }: { draft: EditedDraft; onReload(): void }): ReactNode {
  const [sitting] = useState(() => new Sitting(draft));
  const [opened, setPlace] = useState<Path>(() => [location.hash.slice(1) || "title"]);
  const [wanted, showLanguage] = useState<Language>(currentLanguage());
  useSyncExternalStore(sitting.subscribe, sitting.version);
  useEffect(() => {
    void sitting.recheck();
    const warn = (event: Event): void => {
      if (sitting.saved) return;
      void sitting.save();
      event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [sitting]);

  const { manuscript, check } = sitting;
  // Once the source is mended the author stays in it, and is not thrown to another section in mid-word.
  if (!manuscript.readable && opened[0] !== "source") setPlace(["source"]);
  const { languages } = manuscript;
  const documents = manuscript.ids(["documents"]);
  const open = (place: Path): void => {
    history.replaceState(null, "", `#${place[0] ?? ""}`);
    setPlace([...place]);
  };
  const desk: Desk = {
    ...{ sitting, manuscript, open, showLanguage },
    place: opened,
    language: languages.includes(wanted) ? wanted : (languages[0] ?? wanted),
    findings: (check?.verdicts.findings ?? []).map((found) => ({ ...found, place: placeOf(found, documents) })),
    goTo(place) {
      flushSync(() => {
        showLanguage(LANGUAGES.find((language) => place.includes(language)) ?? wanted);
        open(place);
      });
      focusOn(place);
    },
  };
  const section = sectionOf(opened);
  const Page = PAGES[section];
  return (
    <DeskContext value={desk}>
      <Toolbar />
      <div className="editor" data-section={section}>
        <Contents current={section} />
        <main className="stack">
          <SaveTrouble onReload={onReload} />
          <h2>{sectionTitle(section)}</h2>
          <p className="muted">{sectionHelp(section)}</p>
          {section === "about" && draft.wish && <Wish wish={draft.wish} />}
          <Page />
        </main>
        {section !== "preview" && (
          <aside>
            <Checks />
            {section !== "source" && section !== "examples" && <Phone />}
          </aside>
        )}
      </div>
    </DeskContext>
  );
}

export function Editor({ id }: { id: string }): ReactNode {
  const fetched = useFetched<EditedDraft>(`/api/drafts/${id}`);
  const [reply, reload] = fetched;
  if (reply && !reply.ok && reply.code === "not-found") {
    return (
      <Notice icon="search" title={t("gone")} page>
        <a className="button" href="/studio">
          {studioWords("cases")}
        </a>
      </Notice>
    );
  }
  return (
    <Fetched fetched={fetched} page>
      {(draft) => <Open key={draft.revision} draft={draft} onReload={reload} />}
    </Fetched>
  );
}
