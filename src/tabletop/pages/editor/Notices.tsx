import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { useFetched } from "../../../ui/api.ts";
import { SaveTrouble } from "../../../ui/autosave/SaveStatus.tsx";
import { Meter } from "../../../ui/pieces.tsx";
import { common } from "../../../ui/words.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useEditor } from "./context.ts";
import { Resume } from "./launch/Resume.tsx";

const t = translator("notices");

export function Notices(): ReactNode {
  const { id, scene, autosave } = useEditor();
  const [shows, reload] = useFetched("GET /api/campaigns/:campaign/shows", { campaign: id });
  return (
    <div className="editor-notices">
      <SaveTrouble autosave={autosave} gone={t("gone")} />
      {!scene && shows?.ok && shows.value.map((show) => <Resume key={show.id} show={show} onRemoved={reload} />)}
    </div>
  );
}

export function UploadReports(): ReactNode {
  const { reports, dismiss } = useEditor().uploads;
  return (
    <div aria-live="polite">
      {reports.length > 0 && (
        <div className="upload-reports">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it */}
          <ul className="grow small" tabIndex={0}>
            {reports.map((report) => (
              <li key={report.id} className="two-lines">
                <b className={"failed" in report && report.failed ? "bad" : undefined}>{report.name}</b>
                {"share" in report ? <Meter share={report.share} /> : report.lines.join(" ")}
              </li>
            ))}
          </ul>
          {reports.some((report) => "lines" in report) && (
            <IconButton className="quiet" icon="cross" label={common("close")} onClick={dismiss} />
          )}
        </div>
      )}
    </div>
  );
}
