import type { ReactNode } from "react";
import { mount } from "../../../ui/mount.tsx";
import { type Member, Shell, SignedIn } from "../../../ui/Shell.tsx";
import { GamePage } from "./GamePage.tsx";
import { Kit } from "./kit/Kit.tsx";
import { NightReportPage } from "./NightReport.tsx";
import { Wizard } from "./Wizard.tsx";

function route(account: Member): ReactNode {
  const [, , id, part] = location.pathname.split("/");
  if (id && part === "kit") return <Kit id={id} />;
  const Page = part === "report" ? NightReportPage : GamePage;
  return <Shell account={account}>{id ? <Page id={id} /> : <Wizard account={account} />}</Shell>;
}

mount(() => <SignedIn>{route}</SignedIn>);
