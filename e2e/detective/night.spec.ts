import { expect } from "@playwright/test";
import { formatTime } from "../../src/detective/case/time.ts";
import { nameOf } from "../../src/detective/rules/position.ts";
import { CASE } from "../../src/server/testing/venue.ts";
import { standInForSpeech } from "../testing/sound.ts";
import { button, look, test } from "./testing/bar.ts";

const right = (field) => field.options.findIndex(({ id }) => id === field.answer);
const wrong = (field) => (right(field) + 1) % field.options.length;
const blank = (page, field) => page.locator(`.blank[data-field="${field.id}"]`);
const choose = (page, field, index) => blank(page, field).getByRole("radio").nth(index).click();
const type = (page, field, text) => blank(page, field).getByRole("textbox").fill(text);
const answerRight = (page, field) =>
  field.kind === "time"
    ? type(page, field, formatTime(field.answer).replace(":", ""))
    : choose(page, field, right(field));
const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

async function handIn(page) {
  await button(page, "Сдать").click();
  await expect(page.getByText("Ответы изменить нельзя.")).toBeVisible();
  await button(page, "Да, сдать").click();
  await expect(page.getByText("Бланк сдан и получен")).toBeVisible();
}

async function lookAt(name, ...pages) {
  await Promise.all(pages.map((page, index) => look(page, `${name}-${index}`)));
}

/** Next is held for a moment after each step. A click alone would poll for its release by the half second. */
async function pressNext(host, name) {
  await button(host, name).evaluate(async (next) => {
    const until = performance.now() + 1000;
    while (next.ariaDisabled === "true" && performance.now() < until) await new Promise(requestAnimationFrame);
  });
  await button(host, name).click();
}

test("a newcomer hosts a whole night by clicks, in Russian, on plain HTTP", async ({ bar }) => {
  test.setTimeout(420_000);
  const played = bar.server.games.detective.library
    .find(({ id }) => id === CASE)
    .editions.find(({ language }) => language === "ru");
  const [quiz, map, bet, last] = Object.values(played.stages).map(({ fields }) => fields);
  const [who, , , when, why, how] = last;
  const host = await bar.device("laptop", { locale: "ru-RU" });
  const step = async (name) => {
    await pressNext(host, name);
    await expect(host.locator(".next")).not.toHaveText(new RegExp(`^${name}`));
  };
  const screen = await bar.device("tv");
  const [owls, owlMate, foxes, foxMate] = await Promise.all([1, 2, 3, 4].map(() => bar.device("phone")));

  await test.step("the first link makes the owner, who opens a lobby and pairs the screen", async () => {
    await host.goto(`${bar.site}/welcome#${await bar.server.access.tokens.issue("welcome", "owner")}`);
    expect(await host.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([false, "undefined"]);
    await host.getByLabel("Имя").fill("Ведущая");
    await lookAt("welcome", host);
    await button(host, "Создать учётную запись").click();
    await expect(host.getByRole("heading", { name: "Детективный вечер" })).toBeVisible();
    await lookAt("home", host);
    await host.getByRole("link", { name: "Новая игра" }).click();
    await host.getByRole("link", { name: `Выбрать: ${played.title}` }).click();
    await host.getByRole("link", { name: "Дальше" }).click();
    await button(host, "Создать игру").click();
    await host.getByRole("link", { name: "Открыть игру" }).click();
    await step("Открыть лобби");
    await button(host, "Экран зала").click();
    await standInForSpeech(screen, [{ name: "Milena", lang: "ru-RU" }], null);
    await screen.goto(await host.getByLabel("Ссылка для другого устройства").inputValue());
    await button(host, "Закрыть").click();
    await expect(host.getByRole("main").getByText("Звук на экране заблокирован")).toBeVisible();
    await button(screen, "Нажмите, чтобы включить звук").click();
    await expect(host.getByText("Экран на связи, звук включён")).toBeVisible();
    await button(host, "Проверить звук").click();
    await host.getByLabel("Звук проверен").click();
  });

  await test.step("two teams of two phones join by the address on the screen", async () => {
    const [address, code] = await Promise.all([".address", ".code"].map((part) => screen.locator(part).innerText()));
    expect(address).toContain("bar.test");
    for (const [captain, mate, name] of [
      [owls, owlMate, "Совы"],
      [foxes, foxMate, "Лисы"],
    ]) {
      await captain.goto(`http://${address}`);
      await captain.getByLabel("Game code").fill(code.toLowerCase());
      await captain.keyboard.press("Enter");
      await captain.getByLabel("Название команды").fill(name);
      if (captain === owls) await lookAt("join", captain);
      await captain.getByLabel("Название команды").press("Enter");
      const teamCode = await captain.locator(".team-code").innerText();
      await mate.goto(`http://${address}/${code}`);
      await tab(mate, "К своей команде");
      await mate.getByLabel("Код команды").fill(teamCode);
      await mate.getByLabel("Ваше имя").fill("Маша");
      await button(mate, "Войти в команду").click();
      await expect(captain.getByText("С вами: Игрок 1, Маша")).toBeVisible();
      await expect(screen.getByText(name)).toBeVisible();
    }
    await expect(owls.locator(".rule-cards li")).toHaveCount(5);
    await lookAt("lobby", host, screen, owls);
    await step("Начать игру");
  });

  await test.step("the quiz", async () => {
    await button(host, "Запустить аудио").click();
    await expect(screen.locator('[data-dialog-role="text"]')).toContainText(played.stages[1].briefing[0].text);
    await lookAt("brief", host, screen, owls);
    await button(host, "Остановить").click();
    await step("Открыть этап");
    for (const [index, field] of quiz.entries()) {
      await choose(owls, field, right(field));
      await choose(foxes, field, index < 3 ? right(field) : wrong(field));
    }
    await expect(blank(owlMate, quiz[4]).getByRole("radio").nth(right(quiz[4]))).toBeChecked();
    await expect(blank(owlMate, quiz[4]).getByRole("radio").first()).toBeDisabled();
    await button(host, "+2 мин").click();
    await expect(foxMate.getByText("Ведущий добавил 2 минуты")).toBeVisible();
    await lookAt("quiz", host, screen, owls);
    await handIn(owls);
    await handIn(foxes);
    await step("Опубликовать счёт");
    await expect(foxMate.getByRole("heading", { name: "60 баллов" })).toBeVisible();
    await step("Разобрать ответы");
    await expect(screen.getByText(quiz[0].label)).toBeVisible();
    await step("Показать ответ");
    await expect(host.getByText("Верно у 2 из 2.")).toBeVisible();
    await lookAt("round", host, screen, foxes);
    await step("Показать доску");
    await expect(screen.getByRole("row", { name: /Совы/ })).toContainText("100");
    await lookAt("board", host, screen, foxes);
    await button(host, "10 мин").click();
    for (const page of [host, screen, foxes]) await expect(page.getByRole("timer")).toHaveText(/^(10:0|9:5)\d$/);
    await lookAt("break", host, screen, foxes);
    await step("Дальше");
  });

  await test.step("the investigation map", async () => {
    await step("Открыть этап");
    const [document] = played.documents.filter(({ stage, fallback }) => stage === 2 && !fallback);
    await owlMate.getByRole("button", { name: document.title }).click();
    await button(owlMate, "Читаю я").click();
    await button(owlMate, "Отметить для команды").nth(1).click();
    await expect(owls.getByText("Маша читает")).toBeVisible();
    await expect(owls.getByText("Отмечено командой · 1")).toBeVisible();
    await lookAt("materials", owls, owlMate);

    const own = map.find(({ rubric }) => rubric);
    for (const page of [owls, foxes]) {
      await tab(page, "Бланк");
      for (const { name } of played.suspects) await page.locator("summary", { hasText: name }).click();
    }
    for (const field of map.filter((other) => other !== own)) await answerRight(owls, field);
    await blank(owls, own).getByRole("radio", { name: "Своими словами" }).click();
    await type(owls, own, own.rubric.examples.right[0]);
    const tried = map.filter(({ topic }) => topic === "alibi");
    for (const field of tried.slice(1)) await answerRight(foxes, field);
    await choose(foxes, tried[0], wrong(tried[0]));
    await lookAt("map", host, owls);
    await handIn(owls);
    // The Foxes never hand in: the host closes the stage, and their draft counts.
    await expect(foxes.getByText("Получено", { exact: true })).toBeVisible();
    await button(host, "Закрыть этап").click();
    await button(host, "Да, продолжить").click();
    await expect(host.getByText("Ждём последние бланки.")).toBeVisible();
    await bar.clock.advance(10_000);
    await expect(foxes.getByText("черновик сдан автоматически")).toBeVisible();
    await expect(host.locator(".item .answer")).toHaveText(own.rubric.examples.right[0]);
    await expect(button(host, "Опубликовать счёт")).toBeDisabled();
    await lookAt("queue", host, screen);
    await expect(button(host, "Зачесть")).toBeEnabled();
    await host.locator("h1").click();
    await host.keyboard.press("v");
    await step("Опубликовать счёт");

    await button(foxMate, "Оспорить").click();
    await foxMate.getByLabel("Что вы имели в виду").fill("Мы так и думали");
    await button(foxMate, "Отправить ведущему").click();
    await step("Показать доску");
    await host.getByText("Спорные").click();
    await host.getByLabel("Комментарий для команды").fill("Убедили");
    await button(host, "Зачесть").click();
    await expect(foxes.getByText("Спор решён: Убедили")).toBeVisible();
    await step("Дальше");
  });

  await test.step("the bet", async () => {
    await step("Открыть этап");
    for (const page of [owls, foxes]) {
      await expect(page.getByText(played.stages[3].title).first()).toBeVisible();
      await tab(page, "Бланк");
      await choose(
        page,
        bet[0],
        page === owls ? right(bet[0]) : played.suspects.findIndex(({ id }) => id === played.decoy),
      );
      await page.getByLabel("УВЕРЕН").click();
    }
    await button(foxes, "Купить подсказку −50").click();
    await button(foxes, "Ещё раз, чтобы списать 50").click();
    await expect(foxes.getByText(played.bet.hint)).toBeVisible();
    await lookAt("bet", foxes);
    for (const page of [owls, foxes]) {
      await button(page, "Сдать с «Уверен»").click();
      await button(page, "Ещё раз: изменить нельзя").click();
    }
    await step("Опубликовать счёт");
    await step("Показать доску");
    await expect(screen.getByText("Ставки зала")).toBeVisible();
    await expect(owls.getByRole("heading", { name: "300 баллов" })).toBeVisible();
    await lookAt("bets", screen, owls);
    await step("Дальше");
  });

  await test.step("the reconstruction", async () => {
    await step("Открыть этап");
    for (const page of [owls, foxes]) {
      await expect(page.getByText(played.stages[4].title).first()).toBeVisible();
      await tab(page, "Бланк");
    }
    for (const field of last.slice(0, 4)) await answerRight(owls, field);
    await type(owls, why, why.rubric.examples.right[0]);
    await type(owls, how, how.rubric.examples.right[0]);
    await answerRight(foxes, who);
    await type(foxes, when, formatTime(when.answer + when.tolerance + 1));
    await type(foxes, why, why.rubric.examples.wrong[0]);
    await lookAt("reconstruction", owls);
    await handIn(owls);
    await handIn(foxes);
    await step("К проверке");
    for (const [text, ruling] of [
      [why.rubric.examples.right[0], "Зачесть"],
      [why.rubric.examples.wrong[0], "Не зачесть"],
      [how.rubric.examples.right[0], "Зачесть"],
    ]) {
      await expect(host.locator(".item .answer")).toHaveText(text);
      await button(host, ruling).click();
    }
    await host.getByText("Лучшие версии вечера").click();
    const theory = host.getByRole("listitem").filter({ hasText: why.rubric.examples.wrong[0] });
    await button(theory, "Показать залу").click();
    await expect(host.getByText("выбрано 1 из 8")).toBeVisible();
    await lookAt("picks", host);
  });

  await test.step("the reveal and the final table", async () => {
    await step("Начать раскрытие");
    await expect(owls.getByText("Смотрите на сцену")).toBeVisible();
    const subtitle = screen.locator('[data-dialog-role="text"]');
    const [prompter, culprit] = [host.locator(".prompter"), played.suspects.find(({ id }) => id === played.canon.who)];
    await expect(prompter).toContainText("Это сделал кто-то из них");
    await lookAt("lineup", host);
    await pressNext(host, "Дальше");
    await expect(prompter).not.toContainText("Это сделал кто-то из них");

    // The console holds Next for a moment after each slide, so a second console takes the long stretches.
    const [, , id] = new URL(host.url()).pathname.split("/");
    const [{ name, value }] = await host.context().cookies();
    const clicker = await bar.seat(id, "host", `${name}=${value}`);
    const skipTo = async (isIt) => {
      for (let view = clicker.snapshot.view; !isIt(view.show.slide); view = clicker.snapshot.view)
        expect(await clicker.send({ type: "next", from: nameOf(view.room.position) })).toEqual({ ok: true });
    };
    await skipTo(({ kind }) => kind === "pause");
    await expect(prompter).toContainText("Остались двое");
    await expect(host.getByText("Дальше: разоблачение")).toBeVisible();
    await pressNext(host, "Дальше");
    await expect(prompter).toHaveText(`Это ${culprit.name}!`);
    await expect(screen.getByRole("heading", { name: culprit.name })).toBeVisible();
    for (const [chapter, lines] of Object.entries(played.reveal)) {
      for (const [index, { text }] of lines.entries()) {
        await skipTo(({ line }) => line?.text === text);
        await expect(subtitle).toContainText(text);
        if (chapter === "decoy" && index === 0) {
          await screen.reload();
          await expect(subtitle).toContainText(text);
          await expect(screen.locator(".fooled li")).toHaveText([/Лисы/]);
          await lookAt("reveal", host, screen);
        }
      }
    }
    await expect(prompter).toContainText(played.reveal.hook.at(-1).text);
    await pressNext(host, "Дальше");
    await expect(screen.getByText(why.rubric.examples.wrong[0])).toBeVisible();
    await pressNext(host, "Дальше");
    for (const shown of ["Остались лучшие", "Совы"]) {
      await expect(screen.getByRole("heading", { name: shown })).toBeVisible();
      if (shown === "Совы") await lookAt("winner", screen);
      await pressNext(host, "Дальше");
    }

    // By the scoring table: the quiz is 5 × 20, the map 20 × 10, a sure bet +200 or −100, the hint −50,
    // and the reconstruction 100 + 3 × 50 + 2 × 75.
    const owlPoints = [5 * 20, 20 * 10, 200, 100 + 3 * 50 + 2 * 75];
    const foxPoints = [3 * 20, 4 * 10 + 10, -100 - 50, 100];
    const total = (points) => points.reduce((sum, part) => sum + part);
    await expect(
      foxes.getByText(`До 1-го места не хватило: ${total(owlPoints) - total(foxPoints)} баллов`),
    ).toBeVisible();
    await expect(foxes.getByText(last[3].clue.text).first()).toBeVisible();
    await lookAt("debrief", foxes);
    await button(host, "Итоговая таблица").click();
    await button(host, "Да, продолжить").click();
    for (const [name, place, points] of [
      ["Совы", 1, owlPoints],
      ["Лисы", 2, foxPoints],
    ]) {
      const cells = [place, ...points, total(points)].map((value) => String(value).replace("-", "−"));
      await expect(screen.getByRole("row", { name: new RegExp(name) }).getByRole("cell")).toHaveText(cells);
    }
    await expect(owls.getByRole("img", { name: /Совы: 1 место, 900 баллов/ })).toBeVisible();
    await lookAt("final", host, screen, owls);
    await button(owlMate, "5 из 5").click();
    await expect(host.getByText("Оценка игроков: 5 из 5")).toBeVisible();
    await step("Показать фото-слайд");
    await expect(screen.getByText("Дело закрыто")).toBeVisible();
    await lookAt("photo", screen);
  });
});
