import { type ReactNode, useEffect, useState } from "react";
import { translator } from "../../text/translator.ts";
import { type Reply, request } from "../../ui/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Fetched, Loading, Notice } from "../../ui/Notice.tsx";
import { Coded } from "../../ui/pieces.tsx";
import { LanguageButton, type Session } from "../../ui/Shell.tsx";
import { explain } from "../../ui/words.ts";

const t = translator("gate");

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

async function enter(asked: Promise<Reply<unknown>>): Promise<string | undefined> {
  const reply = await asked;
  if (!reply.ok) return reply.message;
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

export function SignIn({ hasOwner, takesPassword }: Pick<Session, "hasOwner" | "takesPassword">): ReactNode {
  return (
    <Gate title="Storyhall" subtitle={t("tagline")}>
      {!hasOwner && <p className="banner">{t("noOwner")}</p>}
      {hasOwner && takesPassword && (
        <Form
          className="card"
          onSubmit={(entered) =>
            enter(request("POST /api/session", { body: { name: entered("name"), password: entered("password") } }))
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
  check(): Promise<Reply<Value>>;
  children(value: Value): ReactNode;
}

/** Puts a link to the server before anything is asked of its visitor. */
function Link<Value>({ check, children }: LinkProps<Value>): ReactNode {
  const [reply, setReply] = useState<Reply<Value> | null>(null);
  // A link may work only once, so a new `check` from another render must not ask again.
  const [ask] = useState(() => () => void check().then(setReply));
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
    <Link check={() => request("POST /api/links", { body: { token, purpose: "welcome" } })}>
      {({ takesPassword }) => (
        <Gate title={t("welcome")} subtitle={t("welcomeHelp")}>
          <Form
            className="card"
            onSubmit={(entered) =>
              enter(
                request("POST /api/accounts", {
                  body: {
                    token,
                    name: entered("name"),
                    password: entered("password") || undefined,
                  },
                }),
              )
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
    <Link check={() => request("POST /api/links", { body: { token, purpose: "recovery" } })}>
      {({ takesPassword }) => (
        <Gate
          title={t(takesPassword ? "recover" : "byLinkTitle")}
          subtitle={t(takesPassword ? "recoverHelp" : "visit")}
        >
          <Form
            className="card"
            onSubmit={(entered) =>
              enter(request("PUT /api/password", { body: { token, password: entered("password") || undefined } }))
            }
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
    <Link check={() => request("POST /api/consoles", { body: { token } })}>
      {({ path }) => {
        location.replace(path);
        return <Loading page />;
      }}
    </Link>
  );
}
