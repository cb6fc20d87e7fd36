import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Meter } from "../../../ui/pieces.tsx";
import { useFetched } from "../../../ui/request.ts";
import { common, explain } from "../../../ui/words.ts";
import type { Unfinished } from "../../server/shows.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Resume } from "./launch/Resume.tsx";
import { useWorkbench } from "./workbench.ts";

const t = translator("notices");

export function Notices(): ReactNode {
  const { id, scene, trouble, saved } = useWorkbench();
  const [shows, reload] = useFetched<Unfinished[]>(`/api/campaigns/${id}/shows`);
  return (
    <div className="editor-notices">
      {trouble && !saved && (
        <p className="banner bad small" role="alert">
          {explain(trouble)} {t("kept")}
        </p>
      )}
      {!scene && shows?.ok && shows.value.map((show) => <Resume key={show.id} show={show} onRemoved={reload} />)}
    </div>
  );
}

export function UploadReports(): ReactNode {
  const { reports, dismiss } = useWorkbench().uploads;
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
