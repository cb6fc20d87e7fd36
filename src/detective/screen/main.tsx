import { type ReactNode, useEffect, useState } from "react";
import { assetUrl, takeSeat, useSnapshot } from "../../live/client/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { showIn } from "../../ui/language.ts";
import { mount } from "../../ui/mount.tsx";
import { Loading, Notice } from "../../ui/Notice.tsx";
import { translator } from "../../ui/translator.ts";
import { SOUND } from "../rules/attendance.ts";
import type { ScreenCommand } from "../rules/commands.ts";
import type { ScreenView } from "../rules/views/screen.ts";
import { Connection } from "../shared/Connection.tsx";
import { useChange } from "../shared/changes.ts";
import { chime } from "../shared/chime.ts";
import { Story } from "../shared/Story.tsx";
import "./screen.css";
import { Fit } from "./Fit.tsx";
import { Scene } from "./Scene.tsx";

const t = translator({
  enable: { ru: "Нажмите, чтобы включить звук", en: "Click to turn on the sound" },
  unpaired: { ru: "Этот экран не подключён к игре", en: "This screen is not paired with the game" },
  unpairedHelp: {
    ru: "Откройте на нём ссылку «Экран зала» из консоли ведущего.",
    en: "Open the console's “Hall screen” link on it.",
  },
});

const room = location.pathname.split("/")[2] ?? "";
const client = takeSeat<ScreenView, ScreenCommand>(room, "screen");
const url = (media: string): string => assetUrl(room, media);

function Hall({ view, online }: { view: ScreenView; online: boolean }): ReactNode {
  const { show, room: game } = view;
  const [audible, setAudible] = useState(false);
  useEffect(() => showIn(game.language), [game.language]);
  useEffect(() => client.reportStatus(audible ? SOUND.on : SOUND.blocked), [audible]);
  useEffect(() => {
    const enable = (): void => setAudible(true);
    const fill = (): unknown =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    addEventListener("click", enable);
    addEventListener("dblclick", fill);
    return () => {
      removeEventListener("click", enable);
      removeEventListener("dblclick", fill);
    };
  }, []);
  useChange(show.soundTests, () => audible && chime());

  const backdrop = show.cue?.line.image ?? game.cover;
  return (
    <main className="hall" data-telling={show.cue !== null} data-blackout={show.blackout}>
      <img key={backdrop} className="backdrop" src={url(backdrop)} alt="" />
      <div className="veil" />
      {game.announcement && (
        <div className="announcement" role="status">
          <Icon name="megaphone" />
          <Fit>{game.announcement}</Fit>
        </div>
      )}
      <div className="scene">
        <Scene view={view} client={client} url={url} />
        <Story
          cue={show.cue}
          audible={audible}
          url={url}
          onHeard={(take) => client.send({ type: "line-heard", take })}
          onBlocked={() => setAudible(false)}
        />
      </div>
      <div className="corner">
        {!online && <Connection online={false} />}
        {!audible && (
          <Button look="primary" compact icon="sound">
            {t("enable")}
          </Button>
        )}
      </div>
    </main>
  );
}

function Screen(): ReactNode {
  const { view, connection } = useSnapshot(client);
  if (connection === "denied") {
    return (
      <Notice icon="screen" title={t("unpaired")} page>
        <p className="muted">{t("unpairedHelp")}</p>
      </Notice>
    );
  }
  return view ? <Hall view={view} online={connection === "online"} /> : <Loading page />;
}

mount(Screen);
