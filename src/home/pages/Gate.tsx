import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Fetched, Loading, Notice } from "../../ui/Notice.tsx";
import { Coded } from "../../ui/pieces.tsx";
import { type Reply, request } from "../../ui/request.ts";
import { LanguageButton, type Session } from "../../ui/Shell.tsx";
import { translator } from "../../ui/translator.ts";
import { explain } from "../../ui/words.ts";

const t = translator({
  tagline: { ru: "Живые игры-истории для целого зала", en: "Live story games for a whole room" },
  name: { ru: "Имя", en: "Name" },
  password: { ru: "Пароль", en: "Password" },
  passwordHelp: { ru: "Не короче 8 знаков", en: "At least 8 characters" },
  signIn: { ru: "Войти", en: "Sign in" },
  player: { ru: "Я игрок: ввести код игры", en: "I am a player: enter a game code" },
  tv: { ru: "Это экран зала: показать код", en: "This is the big screen: show its code" },
  noOwner: {
    ru: "Учётных записей ещё нет. Откройте ссылку, которую сервер напечатал в терминале при запуске.",
    en: "There is no account yet. Open the link that the server printed in its terminal when it started.",
  },
  lost: {
    ru: "Забыли пароль? Попросите ссылку у владельца или выполните на сервере, в папке Storyhall, `npx storyhall recover`.",
    en: "Lost your password? Ask the owner for a link, or run `npx storyhall recover` in Storyhall's folder on the server.",
  },
  welcome: { ru: "Добро пожаловать", en: "Welcome" },
  welcomeHelp: { ru: "Создайте учётную запись, чтобы вести игры.", en: "Make your account to start hosting." },
  create: { ru: "Создать учётную запись", en: "Create account" },
  recover: { ru: "Новый пароль", en: "A new password" },
  recoverHelp: {
    ru: "На других устройствах нужно будет войти заново.",
    en: "Other devices will have to sign in again.",
  },
  setPassword: { ru: "Сохранить и войти", en: "Save and sign in" },
  plain: {
    ru: "Для ведущего: это соединение не зашифровано, и пароль мог бы прочитать любой гость в сети. Войти можно так:",
    en: "For the host: this connection is not encrypted, so any guest on the network could read a password. To get in:",
  },
  byPhone: {
    ru: "С телефона: на пульте игры нажмите «Пульт на телефоне» и отсканируйте код.",
    en: "On your phone: press “Run it from your phone” on the game's console, and scan the code.",
  },
  byLocalhost: {
    ru: "На компьютере, где запущен Storyhall: откройте `{{local}}`.",
    en: "On the computer that runs Storyhall: open `{{local}}`.",
  },
  byLink: {
    ru: "С другого компьютера: попросите у владельца одноразовую ссылку или выполните на сервере `npx storyhall recover --at {{origin}}`.",
    en: "On another computer: ask the owner for a one-time link, or run `npx storyhall recover --at {{origin}}` on the server.",
  },
  byFlag: {
    ru: "Если это ваша собственная сеть: запустите сервер с `--public-url {{origin}}`, и пароли будут приниматься здесь.",
    en: "If the network is your own: start the server with `--public-url {{origin}}`, and passwords are taken here.",
  },
  visit: {
    ru: "Это соединение не зашифровано, поэтому пароль здесь не задаётся: ссылка впустит вас на 16 часов. Чтобы задать пароль, откройте такую ссылку на компьютере с сервером или по HTTPS.",
    en: "This connection is not encrypted, so no password is set here: the link lets you in for 16 hours. To set a password, open such a link on the server's computer, or over HTTPS.",
  },
  byLinkTitle: { ru: "Вход по ссылке", en: "Sign in by a link" },
  askAgain: { ru: "Попросите новую у того, кто дал вам эту.", en: "Ask whoever gave you this one for another." },
  home: { ru: "На главную", en: "Go to the home page" },
});

function Gate({ title, subtitle, children }: { title: string; subtitle: string; children: ReactNode }): ReactNode {
  return (
    <main className="gate stack">
      <div className="gate-title">
        <Icon name="door" />
        <h1>{title}</h1>
        <p className="muted">{subtitle}</p>
      </div>
      {children}
      <LanguageButton />
    </main>
  );
}

async function enter(method: string, path: string, body: object): Promise<string | undefined> {
  const reply = await request(method, path, body);
  if (!reply.ok) return explain(reply.code);
  const then = new URLSearchParams(location.search).get("then") ?? "";
  location.replace(/^\/\w[\w/-]*$/.test(then) ? then : "/");
  return undefined;
}

export function NewPassword({ label = t("password") }: { label?: string }): ReactNode {
  return (
    <TextField
      label={label}
      help={t("passwordHelp")}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={8}
      maxLength={200}
      required
    />
  );
}

function WaysIn(): ReactNode {
  const places = { origin: location.origin, local: `http://localhost:${location.port || 8080}` };
  return (
    <section className="card stack">
      <p>{t("plain")}</p>
      <ul className="lines small ways-in">
        {(["byPhone", "byLocalhost", "byLink", "byFlag"] as const).map((way) => (
          <li key={way}>
            <Coded text={t(way, places)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SignIn({ hasOwner, takesPassword }: Omit<Session, "account">): ReactNode {
  return (
    <Gate title="Storyhall" subtitle={t("tagline")}>
      {!hasOwner && <p className="banner">{t("noOwner")}</p>}
      {hasOwner && takesPassword && (
        <Form
          className="card"
          onSubmit={(entered) =>
            enter("POST", "/api/session", { name: entered("name"), password: entered("password") })
          }
        >
          <TextField label={t("name")} name="name" autoComplete="username" maxLength={60} required />
          <TextField label={t("password")} name="password" type="password" autoComplete="current-password" required />
          <Button type="submit" look="primary">
            {t("signIn")}
          </Button>
          <p className="muted small">
            <Coded text={t("lost")} />
          </p>
        </Form>
      )}
      <a className="button" href="/j">
        {t("player")}
      </a>
      <a className="button" href="/tv">
        {t("tv")}
      </a>
      {hasOwner && !takesPassword && <WaysIn />}
    </Gate>
  );
}

export function Expired(): ReactNode {
  return (
    <Notice icon="search" title={explain("link-expired")} page>
      <p className="muted">{t("askAgain")}</p>
      <a className="button" href="/">
        {t("home")}
      </a>
    </Notice>
  );
}

interface LinkProps<Value> {
  route: string;
  token: string;
  purpose?: string;
  children(value: Value): ReactNode;
}

/** Puts a link to the server before anything is asked of its visitor. */
function Link<Value>({ route, token, purpose, children }: LinkProps<Value>): ReactNode {
  const [reply, setReply] = useState<Reply<Value> | null>(null);
  const ask = useCallback(
    () => void request<Value>("POST", route, { token, purpose }).then(setReply),
    [route, token, purpose],
  );
  useEffect(ask, [ask]);
  if (reply && !reply.ok && ["link-expired", "malformed"].includes(reply.code)) return <Expired />;
  return (
    <Fetched fetched={[reply, ask]} page>
      {children}
    </Fetched>
  );
}

export function Welcome({ token }: { token: string }): ReactNode {
  return (
    <Link<Pick<Session, "takesPassword">> route="/api/links" token={token} purpose="welcome">
      {({ takesPassword }) => (
        <Gate title={t("welcome")} subtitle={t("welcomeHelp")}>
          <Form
            className="card"
            onSubmit={(entered) =>
              enter("POST", "/api/accounts", {
                token,
                name: entered("name"),
                password: entered("password") || undefined,
              })
            }
          >
            <TextField label={t("name")} name="name" autoComplete="username" maxLength={60} required />
            {takesPassword ? <NewPassword /> : <p className="muted small">{t("visit")}</p>}
            <Button type="submit" look="primary">
              {t("create")}
            </Button>
          </Form>
        </Gate>
      )}
    </Link>
  );
}

export function Recover({ token }: { token: string }): ReactNode {
  return (
    <Link<Pick<Session, "takesPassword">> route="/api/links" token={token} purpose="recovery">
      {({ takesPassword }) => (
        <Gate
          title={t(takesPassword ? "recover" : "byLinkTitle")}
          subtitle={t(takesPassword ? "recoverHelp" : "visit")}
        >
          <Form
            className="card"
            onSubmit={(entered) => enter("PUT", "/api/password", { token, password: entered("password") || undefined })}
          >
            {takesPassword && <NewPassword />}
            <Button type="submit" look="primary">
              {t(takesPassword ? "setPassword" : "signIn")}
            </Button>
          </Form>
        </Gate>
      )}
    </Link>
  );
}

export function ConsoleLink({ token }: { token: string }): ReactNode {
  return (
    <Link<{ path: string }> route="/api/consoles" token={token}>
      {({ path }) => {
        location.replace(path);
        return <Loading page />;
      }}
    </Link>
  );
}
