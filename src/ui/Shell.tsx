import "./shell.css";
import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { chooseLanguage, useLanguage } from "./language.ts";
import { Fetched, Loading, Notice } from "./Notice.tsx";
import { PageTitle } from "./pieces.tsx";
import { request, useFetched } from "./request.ts";
import { translator } from "./translator.ts";

const t = translator({
  "/games": { ru: "Мои игры", en: "My games" },
  "/campaigns": { ru: "Партии", en: "Campaigns" },
  "/studio": { ru: "Дела", en: "Cases" },
  "/settings": { ru: "Настройки", en: "Settings" },
  sections: { ru: "Разделы", en: "Sections" },
  ended: { ru: "Ваш вход закончился", en: "Your sign-in has ended" },
  endedHelp: {
    ru: "Игра цела и идёт дальше. Войдите снова, чтобы вернуться к ней.",
    en: "The game is safe, and goes on. Sign in again to return to it.",
  },
  signIn: { ru: "Войти", en: "Sign in" },
  signOut: { ru: "Выйти", en: "Sign out" },
});

export interface Session {
  account: { id: string; name: string; role: "owner" | "host" | "author" } | null;
  hasOwner: boolean;
  /** False where a password would cross the network unencrypted. */
  takesPassword: boolean;
}
export type Member = NonNullable<Session["account"]>;

export function LanguageButton(): ReactNode {
  const other = useLanguage() === "ru" ? "en" : "ru";
  return (
    <Button look="quiet" compact lang={other} onClick={() => chooseLanguage(other)}>
      {{ ru: "Русский", en: "English" }[other]}
    </Button>
  );
}

function Brand(): ReactNode {
  return (
    <a className="brand" href="/">
      <Icon name="door" />
      Storyhall
    </a>
  );
}

function signInUrl(): string {
  return `/?then=${encodeURIComponent(location.pathname)}`;
}

/** Shows its content to an account, and sends anyone else to sign in and back. One who `wasIn` is told why first. */
export function SignedIn({ wasIn, children }: { wasIn?: boolean; children(account: Member): ReactNode }): ReactNode {
  return (
    <Fetched fetched={useFetched<Session>("/api/session")} page>
      {({ account }) => {
        if (account) return children(account);
        if (wasIn) {
          return (
            <Notice icon="lock" title={t("ended")} page>
              <p className="muted">{t("endedHelp")}</p>
              <a className="button primary" href={signInUrl()}>
                {t("signIn")}
              </a>
            </Notice>
          );
        }
        location.replace(signInUrl());
        return <Loading page />;
      }}
    </Fetched>
  );
}

async function signOut(): Promise<void> {
  await request("DELETE", "/api/session");
  location.assign("/");
}

/** The frame of every page that a host sees outside a running game. */
export function Shell({ account, children }: { account: Member; children: ReactNode }): ReactNode {
  const sections =
    account.role === "author"
      ? (["/studio", "/settings"] as const)
      : (["/games", "/studio", "/campaigns", "/settings"] as const);
  const current = sections.find((path) => location.pathname.startsWith(path));
  return (
    <>
      {current && <PageTitle>{t(current)}</PageTitle>}
      <header className="topbar">
        <Brand />
        <nav className="row grow" aria-label={t("sections")}>
          {sections.map((path) => (
            <a
              key={path}
              className="button quiet compact"
              href={path}
              aria-current={path === current ? "page" : undefined}
            >
              {t(path)}
            </a>
          ))}
        </nav>
        <LanguageButton />
        <span className="account muted small">{account.name}</span>
        <Button look="quiet" compact onClick={signOut}>
          {t("signOut")}
        </Button>
      </header>
      <main className="page stack">{children}</main>
    </>
  );
}
