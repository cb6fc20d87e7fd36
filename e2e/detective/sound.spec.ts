import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { nameOf } from "../../src/detective/rules/position.ts";
import { SLOTS } from "../../src/detective/rules/sound-slots.ts";
import { sentencesOf } from "../../src/dom/sound/sentences.ts";
import { autoplayPolicy, recordSound, standInForSpeech, tone, withoutGesture } from "../testing/sound.ts";
import { button, look, stored, test, wifiOf } from "./testing/bar.ts";

test.use(autoplayPolicy("user-gesture-required"));

const VOICES = [
  { name: "Milena", lang: "ru-RU" },
  { name: "Yuri", lang: "ru-RU" },
  { name: "Daniel", lang: "en-GB" },
];
const OFTEN = { intervals: [25] };
const soon = (read) => expect.poll(read, OFTEN);
/** A shipped file goes by its slot, and any other by its asset id. */
const nameIn = ({ file }) => /^\/assets\/(.+)-[\w-]{8}\.mp3$/.exec(file)?.[1] ?? file.split("/").at(-1);

/** Listens to a page from outside. None of this counts as a gesture, as a locator would. */
async function earsOn(page, voices = VOICES) {
  const [sound, speech, run] = [
    await recordSound(page),
    await standInForSpeech(page, voices, null),
    await withoutGesture(page),
  ];
  const sounding = async (loop) => (await sound.playing()).filter((each) => each.loop === loop);
  let [cues, sentences] = [0, 0];
  const ears = {
    ...{ sound, speech, run },
    music: async () => (await sounding(true)).at(-1),
    sounding: async () => (await sounding(false)).map(nameIn),
    /** The music that was begun last, while it plays. */
    hearsMusic: (name) =>
      soon(async () => {
        const last = (await sound.played()).findLast(({ loop }) => loop);
        return last?.playing ? nameIn(last) : null;
      }).toBe(name),
    /** Just these have begun since the last call, in this order. */
    async hears(...names) {
      const begun = async () => (await sound.played()).filter(({ loop }) => !loop).slice(cues);
      await soon(async () => (await begun()).map(nameIn)).toEqual(names);
      cues += names.length;
    },
    /** Lets a text be spoken to its end, and checks that nothing else was. */
    async hearsSpoken(text, meanwhile) {
      for (const sentence of sentencesOf(text)) {
        await soon(async () => (await speech.spoken()).slice(sentences).map((said) => said.text)).toEqual([sentence]);
        await meanwhile?.();
        sentences++;
        await speech.endSentence();
      }
      return (await speech.spoken())[sentences - 1];
    },
    forget() {
      [cues, sentences] = [0, 0];
    },
  };
  return ears;
}

async function hallOf(bar, game, voices) {
  const page = await bar.device("tv");
  const ears = await earsOn(page, voices);
  const screenIs = (state) => game.host.until(({ attendance }) => attendance.screen === state);
  const click = async () => {
    await screenIs("silent");
    await soon(() => ears.run("Boolean(document.querySelector('main.hall'))")).toBe(true);
    await page.mouse.click(640, 360);
  };
  const link = `${bar.site}/pair/${await bar.server.access.tokens.issue("screen-link", game.id)}`;
  return Object.assign(ears, { page, screenIs, click, open: () => page.goto(link) });
}

test("a Russian night sounds each music, cue and line at its moment, after one click", async ({ bar }) => {
  const game = await bar.game({ language: "ru", settings: { minutes: { 1: 1.5, 2: 5, 3: 5, 4: 5 } } });
  const teams = [];
  for (const name of ["Совы", "Лисы", "Ежи", "Раки", "Киты"]) teams.push(await game.team(name));
  const view = () => game.host.snapshot.view;
  const send = (type, content) => game.must(game.host, { type, ...content });
  const next = () => send("next", { from: nameOf(view().room.position), confirmed: true });
  const handIn = async () => {
    for (const team of teams) {
      await team.until(({ room }) => room.position.step === "play");
      await game.write(team, "hand-in", {});
    }
  };
  const hall = await hallOf(bar, game);
  const fetched = new Set();
  hall.page.on("requestfinished", (request) => fetched.add(nameIn({ file: new URL(request.url()).pathname })));
  /** In steps too short for the server to take a socket for dead. Waking makes the screen ask for the time. */
  const skipTo = async (leftMs) => {
    const goal = view().room.timer.endsAt - leftMs;
    while (bar.clock.now() < goal) {
      await bar.clock.advance(Math.min(4000, goal - bar.clock.now()));
      await hall.run("dispatchEvent(new Event('online'))");
    }
  };

  await test.step("the lobby", async () => {
    await hall.open();
    await hall.click();
    await hall.screenIs("ready");
    await hall.hearsMusic("lobby");
    await soon(hall.sound.level).toBeGreaterThan(0.01);
    const { file } = await hall.music();
    const served = await bar.request("GET", file);
    expect(served.headers.get("cache-control")).toContain("immutable");
    const ours = readFileSync(`content/sound/${game.case.mood ?? "noir"}/lobby.mp3`);
    expect(ours.equals(Buffer.from(await served.arrayBuffer()))).toBe(true);
    await soon(() => SLOTS.filter((slot) => !fetched.has(slot))).toEqual([]);

    await send("test-sound");
    await hall.hears("stage-opens");
    const { lang } = await hall.hearsSpoken(`${game.case.title}. ${game.case.tagline}`);
    expect(lang).toBe("ru-RU");
  });

  await test.step("a briefing is spoken over ducked music, and moves on by itself", async () => {
    await next();
    await hall.hearsMusic("thinking");
    const { briefing } = game.case.stages[1];
    await send("play-line", { story: "briefing", line: briefing.length - 4 });
    const voices = new Map();
    for (const line of briefing.slice(-4)) {
      const { voice, pitch, rate } = await hall.hearsSpoken(line.text, async () => {
        await game.host.until(({ show }) => show.cue?.line.text === line.text);
        // A volume of 75, halved for a briefing, and a quarter of that under a voice.
        await soon(async () => (await hall.music()).gain).toBeCloseTo(0.75 ** 2 / 2 / 4, 2);
      });
      voices.set(line.speaker, `${voice} ${pitch} ${rate}`);
    }
    expect(new Set(voices.values()).size).toBe(voices.size);
    await game.host.until(({ show }) => show.cue === null);
  });

  await test.step("a stage runs out", async () => {
    await next();
    await hall.hears("stage-opens");
    await soon(async () => (await hall.music()).gain).toBeCloseTo(0.75 ** 2, 2);
    await skipTo(61_000);
    await hall.hears("minute-left");
    await hall.hearsMusic("last-minute");
    await skipTo(10_500);
    await hall.hears("last-seconds");
    await send("set-paused", { stage: 1, paused: true });
    await soon(hall.sounding).not.toContain("last-seconds");
    await send("set-paused", { stage: 1, paused: false });
    await hall.hears("last-seconds");
    await send("add-time", { stage: 1, minutes: 1 });
    await soon(hall.sounding).not.toContain("last-seconds");
    await hall.hearsMusic("thinking");
    await skipTo(61_000);
    await hall.hears("minute-left");
    await skipTo(10_500);
    await hall.hears("last-seconds");
    await skipTo(0);
    await hall.hears("time-up");
    await hall.hearsMusic("break");
  });

  await test.step("the answers and the board, with a reload", async () => {
    await game.goTo("STAGE_1/scored");
    await hall.run("dispatchEvent(new Event('online'))");
    for (const beat of [1, 2]) await send("step-round", { stage: 1, beat });
    await hall.hears("right-answer");
    await next();
    await hall.hears("board");
    await send("play-pad", { pad: "applause" });
    await hall.hears("applause");

    const gone = (bar.clock.now() - view().sound.music.since) / 1000;
    await hall.page.reload();
    hall.forget();
    await hall.click();
    await hall.screenIs("ready");
    await hall.hearsMusic("break");
    expect((await hall.music()).offset).toBeGreaterThan(gone - 1);
    for (let press = 0; press < 2; press++) {
      await send("play-pad", { pad: "gong" });
      await hall.hears("gong");
    }
  });

  await test.step("mute silences the hall, and blackout does not", async () => {
    await send("set-muted", { on: true });
    await soon(hall.sound.level).toBeCloseTo(0, 6);
    await send("set-blackout", { on: true });
    await send("set-muted", { on: false });
    await soon(hall.sound.level).toBeGreaterThan(0.01);
    await send("set-blackout", { on: false });
  });

  await test.step("an interlude waits for its voice, and is silent while the host reads", async () => {
    await game.goTo("STAGE_2/play");
    await hall.hears("stage-opens");
    await handIn();
    await hall.hears("time-up");
    await hall.hearsSpoken(game.case.interlude[0].text);
    expect(await stored(game, "line-begun")).not.toEqual([]);
    await game.host.until(({ controls }) => controls.playback?.line === 1);
    await hall.hearsSpoken(game.case.interlude[1].text);
    await send("set-host-reads", { on: true });
    for (const stage of [2, 3]) {
      await game.goTo(`BETWEEN_${stage}`);
      await hall.hears("board");
      await game.goTo(`STAGE_${stage + 1}/play`);
      await hall.hears("stage-opens");
      await handIn();
      await hall.hears("time-up");
    }
    await game.goTo("GRADING_4");
    await send("set-host-reads", { on: false });
  });

  await test.step("the reveal, with a file of the host's own for the winner and a broken one for a place", async () => {
    for (const [slot, body] of Object.entries({ winner: tone(1), place: Buffer.from("ID3\x04\0\0\0\0\0\0") })) {
      const init = { method: "POST", headers: { cookie: game.owner.cookie }, body };
      await fetch(`${bar.origin}/api/games/${game.id}/sounds/${slot}`, init);
    }
    const { own } = await game.host.until(({ sound }) => sound.own.place && sound);
    const CUES = {
      clue: "clue",
      link: "clue",
      cleared: "cleared",
      pause: "suspense",
      unmasking: "unmasking",
      places: "place",
    };
    while (view().show.slide?.kind !== "debrief") {
      await next();
      const { slide } = view().show;
      const onPodium = slide.steps && (slide.steps[0] ? own.winner : slide.named[0] ? "place" : "suspense");
      const cue = onPodium ?? CUES[slide.kind];
      await hall.hears(...(cue ? [cue] : []));
      if (slide.kind === "line") await hall.hearsSpoken(slide.line.text);
      const isWon = cue === own.winner || slide.kind === "debrief";
      await hall.hearsMusic(cue === "suspense" ? null : isWon ? "podium" : "reveal");
    }
    expect(view().soundFiles.failed).toEqual([own.place]);
    await send("back", { from: nameOf(view().room.position) });
    await game.goTo("FINAL");
    await send("play-pad", { pad: "applause" });
    await hall.hears("applause");
    await hall.hearsMusic("podium");
    expect(await hall.sound.loudest()).toBeLessThan(1);
  });
});

test("a clip plays, and a broken one is reported and spoken, with the console playing along", async ({ bar }) => {
  const game = await bar.game();
  for (const name of ["Owls", "Foxes"]) await game.team(name);
  await game.goTo("STAGE_1/brief");
  const [first, second, third] = game.case.stages[1].briefing;
  const hall = await hallOf(bar, game);
  const desk = await bar.device("laptop", { cookie: game.owner.cookie });
  const [standIn, wifi] = [await earsOn(desk), await wifiOf(hall.page)];
  for (const page of [hall.page, desk]) {
    await page.route(`**/${first.voice}`, (route) => route.fulfill({ body: tone(0.5), contentType: "audio/wav" }));
    await page.route(`**/${second.voice}`, (route) => route.fulfill({ body: "broken", contentType: "audio/mpeg" }));
  }
  await Promise.all([hall.open(), desk.goto(`${bar.site}/games/${game.id}`)]);
  await hall.click();
  await desk.getByLabel("Play the sound on this device").click();
  await standIn.hearsMusic("thinking");

  await desk.keyboard.press("a");
  for (const ears of [hall, standIn]) await ears.hears(first.voice);
  await expect(desk.getByText("Recordings of lines that could not be played: 1")).toBeVisible();
  await soon(async () => (await standIn.speech.spoken()).length).toBe(1);
  await hall.hearsSpoken(second.text);
  for (const ears of [hall, standIn]) await ears.hears(third.voice);
  await look(desk, "sound-stand-in");
  expect((await stored(game, "line-shown")).map(({ line }) => line).slice(0, 3)).toEqual([0, 1, 2]);

  await test.step("a screen that comes back sounds nothing that it missed", async () => {
    await game.must(game.host, { type: "set-host-reads", on: true });
    await wifi.drop();
    await hall.screenIs("absent");
    await desk.keyboard.press("t");
    await standIn.hears("applause");
    await game.goTo("STAGE_1/play");
    await standIn.hears("stage-opens");
    wifi.restore();
    await hall.run("dispatchEvent(new Event('online'))");
    await hall.screenIs("ready");
    await desk.keyboard.press("o");
    await hall.hears("gong");
  });
});

test("with no Russian voice the host is told to read, and can mute, set volumes and bring a file", async ({ bar }) => {
  const game = await bar.game({ language: "ru" });
  for (const name of ["Совы", "Лисы"]) await game.team(name);
  const hall = await hallOf(bar, game, VOICES.slice(2));
  await hall.page.clock.install();
  const desk = await bar.device("phone", { cookie: game.owner.cookie, locale: "ru-RU" });
  const heardAtDesk = await earsOn(desk);
  await Promise.all([hall.open(), desk.goto(`${bar.site}/games/${game.id}`)]);
  await hall.click();
  await desk.getByText("Как добавить голос").click();
  await expect(desk.getByText("реплики без записи читать вам")).toBeVisible();
  await look(desk, "sound-no-voice");

  await desk.keyboard.press("m");
  await desk.getByText("Громкость и голос").click();
  await expect(desk.getByText("Звук в зале выключен")).toBeInViewport();
  await desk.getByRole("slider", { name: "Музыка" }).fill("50");
  await button(desk, "Гонг").dblclick();
  await game.host.until(({ sound }) => sound.volumes.music === 50 && sound.pad?.count === 2);
  await look(desk, "sound-panel");
  await button(desk, "Включить").click();
  await soon(async () => (await hall.music())?.gain).toBeCloseTo(0.25, 2);

  await button(desk, "Свои звуки").click();
  const lobby = desk.getByRole("dialog").getByRole("listitem").filter({ hasText: "Лобби" });
  const choose = (name, buffer) => lobby.locator("input").setInputFiles({ name, mimeType: "audio/mpeg", buffer });
  await choose("песня.mp3", Buffer.from("<html></html>"));
  await expect(lobby).toContainText("Это не звуковой файл");
  await choose("пустой.mp3", Buffer.from("ID3\x04\0\0\0\0\0\0"));
  await expect(lobby).toContainText("Файл не воспроизводится");
  await hall.hearsMusic("lobby");
  await choose("наша тема.wav", tone(5));
  await expect(lobby).toContainText("наша тема.wav");
  const own = await game.host.until(
    ({ sound, soundFiles }) => soundFiles.names.lobby === "наша тема.wav" && sound.own.lobby,
  );
  await hall.hearsMusic(own);
  await button(lobby, "Послушать на этом устройстве: Лобби").click();
  await heardAtDesk.hears(own);
  await look(desk, "sound-own");
  await button(lobby, "Вернуть наш звук: Лобби").click();
  await hall.hearsMusic("lobby");
  await desk.keyboard.press("Escape");

  await game.goTo("STAGE_1/brief");
  await game.must(game.host, { type: "play-line", story: "briefing", line: 0 });
  await expect(desk.getByText("Голоса для этого языка нет: прочтите реплику вслух.")).toBeVisible();
  await soon(async () => {
    await hall.page.clock.fastForward(3000);
    return (await stored(game, "line-shown")).length;
  }).toBeGreaterThan(1);
  expect(await hall.speech.spoken()).toEqual([]);
});

test("a phone loads no sound", async ({ bar }) => {
  const game = await bar.game();
  const asked = [];
  const phone = await bar.phone(game, await game.team("Owls"), (page) =>
    page.on("response", (response) => asked.push(response)),
  );
  await expect(phone.getByText("Owls").first()).toBeVisible();
  const scripts = asked.filter((response) => response.url().endsWith(".js"));
  expect(scripts).not.toEqual([]);
  for (const script of scripts) expect(await script.text()).not.toMatch(/AudioContext|-[\w-]{8}\.mp3/);
  expect(asked.filter((response) => response.headers()["content-type"]?.startsWith("audio/"))).toEqual([]);
});
