import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Coded } from "../../ui/pieces.tsx";
import { request } from "../../ui/request.ts";
import { LanguageButton } from "../../ui/Shell.tsx";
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

export function SignIn({ hasOwner }: { hasOwner: boolean }): ReactNode {
  return (
    <Gate title="Storyhall" subtitle={t("tagline")}>
      {hasOwner ? (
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
      ) : (
        <p className="banner">{t("noOwner")}</p>
      )}
      <a className="button" href="/j">
        {t("player")}
      </a>
      <a className="button" href="/tv">
        {t("tv")}
      </a>
    </Gate>
  );
}

export function Welcome({ token }: { token: string }): ReactNode {
  return (
    <Gate title={t("welcome")} subtitle={t("welcomeHelp")}>
      <Form
        className="card"
        onSubmit={(entered) =>
          enter("POST", "/api/accounts", { token, name: entered("name"), password: entered("password") })
        }
      >
        <TextField label={t("name")} name="name" autoComplete="username" maxLength={60} required />
        <NewPassword />
        <Button type="submit" look="primary">
          {t("create")}
        </Button>
      </Form>
    </Gate>
  );
}

export function Recover({ token }: { token: string }): ReactNode {
  return (
    <Gate title={t("recover")} subtitle={t("recoverHelp")}>
      <Form
        className="card"
        onSubmit={(entered) => enter("PUT", "/api/password", { token, password: entered("password") })}
      >
        <NewPassword />
        <Button type="submit" look="primary">
          {t("setPassword")}
        </Button>
      </Form>
    </Gate>
  );
}
