import { type ReactNode, useEffect, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { deviceMemory } from "../../../ui/memory.ts";
import { clamp } from "../../campaign/geometry.ts";
import type { Gesture } from "../../rules/gestures.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { ToolHint } from "../controls/Toolbox.tsx";
import { usePanel } from "./panel-context.ts";

const DIAGONAL = "storyhall tv diagonal";
const NUDGE = 1.005;

const t = translator("cameraOptions");

function Calibration({ onClose }: { onClose(): void }): ReactNode {
  const { client, send, show, tv } = usePanel();
  const { inch } = show.setup;
  useEffect(() => {
    client.showGesture({ type: "calibrating" } satisfies Gesture);
    return () => client.showGesture(null);
  }, [client]);
  const setInch = (pixels: number | null): unknown =>
    send({ type: "set-up", change: { inch: pixels && clamp(pixels, 5, 1000) } });
  const apply = async (typed: string): Promise<string | undefined> => {
    const diagonal = Number(typed.replace(",", "."));
    if (!tv) return t("noTv");
    if (!(diagonal >= 7 && diagonal <= 150)) return t("badDiagonal");
    deviceMemory.setItem(DIAGONAL, typed);
    await setInch(Math.hypot(tv.display.width, tv.display.height) / diagonal);
    return undefined;
  };
  return (
    <Modal title={t("calibrate")} onClose={onClose}>
      <p className="muted">{t("intro")}</p>
      <Form className="inline" onSubmit={(entered) => apply(entered("diagonal"))}>
        <TextField
          label={t("diagonal")}
          name="diagonal"
          inputMode="decimal"
          defaultValue={deviceMemory.getItem(DIAGONAL) ?? ""}
          data-focus
        />
        <Button look={inch === null ? "primary" : undefined} type="submit">
          {t("apply")}
        </Button>
      </Form>
      {inch !== null && (
        <>
          <div className="row">
            <p className="muted small grow">{t("check")}</p>
            <IconButton icon="minus" label={t("smaller")} onClick={() => setInch(inch / NUDGE)} />
            <IconButton icon="plus" label={t("larger")} onClick={() => setInch(inch * NUDGE)} />
          </div>
          <div className="actions">
            <Button onClick={() => setInch(null)}>{t("off")}</Button>
            <Button look="primary" onClick={onClose}>
              {t("done")}
            </Button>
          </div>
        </>
      )}
    </Modal>
  );
}

export function CameraOptions(): ReactNode {
  const { show, send } = usePanel();
  const [calibrating, setCalibrating] = useState(false);
  const reset = (): unknown => send({ type: "arrange", change: { camera: null } });
  return (
    <>
      <ToolHint>{t(show.setup.inch === null ? "hint" : "locked")}</ToolHint>
      <Button compact disabled={show.camera === null} onClick={reset}>
        {t("reset")}
      </Button>
      <Button compact onClick={() => setCalibrating(true)}>
        {t("calibrate")}
      </Button>
      {calibrating && <Calibration onClose={() => setCalibrating(false)} />}
    </>
  );
}
