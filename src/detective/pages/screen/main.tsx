import { type ReactNode, useEffect, useState } from "react";
import { useSnapshot } from "../../../live/client/hooks.ts";
import { isolate } from "../../../text/isolate.ts";
import { SoundButton, Unpaired, useBigScreen } from "../../../ui/BigScreen.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { showIn } from "../../../ui/language.ts";
import { mount } from "../../../ui/mount.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";
import { words } from "../../locales/game.ts";
import { SOUND } from "../../rules/attendance.ts";
import type { ScreenView } from "../../rules/views/screen.ts";
import { Connecting } from "../shared/Connecting.tsx";
import { Connection } from "../shared/Connection.tsx";
import { useChange } from "../shared/changes.ts";
import { chime } from "../shared/chime.ts";
import { Story } from "../shared/Story.tsx";
import { client, url } from "./client.ts";
import { t } from "./words.ts";
import "./screen.css";
import { Fit } from "./Fit.tsx";
import { Scene } from "./Scene.tsx";

function Hall({ view, online }: { view: ScreenView; online: boolean }): ReactNode {
  const { show, room: game } = view;
  const [audible, setAudible] = useState(false);
  useEffect(() => void showIn(game.language), [game.language]);
  useEffect(() => client.reportStatus(audible ? SOUND.on : SOUND.blocked), [audible]);
  useEffect(() => {
    const enable = (): void => setAudible(true);
    // A TV's remote sends keys, and no clicks.
    const listening = new AbortController();
    for (const press of ["click", "keydown"]) addEventListener(press, enable, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useBigScreen();
  useChange(show.soundTests, () => audible && chime());

  const backdrop = show.cue?.line.image ?? game.cover;
  return (
    <main className="hall" data-telling={show.cue !== null} data-blackout={show.blackout}>
      <PageTitle>{`${words("screen")} · ${isolate(game.title)}`}</PageTitle>
      <img key={backdrop} className="backdrop" src={url(backdrop)} alt="" />
      <div className="veil" />
      {game.announcement && (
        <div className="announcement" role="status">
          <Icon name="megaphone" />
          <Fit>{game.announcement}</Fit>
        </div>
      )}
      <div className="scene">
        <Scene view={view} />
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
        {!audible && <SoundButton />}
      </div>
    </main>
  );
}

function Screen(): ReactNode {
  const { view, connection } = useSnapshot(client);
  if (connection === "denied") return <Unpaired help={t("unpairedHelp")} />;
  if (!view) return <Connecting failing={connection === "offline"} />;
  return <Hall view={view} online={connection === "online"} />;
}

mount(Screen);
