import "./jitless.ts";
import type { ReactNode } from "react";
import { lazy, Suspense } from "react";
import { mount } from "../../../ui/mount.tsx";
import { Loading } from "../../../ui/Notice.tsx";
import { type Member, Shell, SignedIn } from "../../../ui/Shell.tsx";
import { CampaignList } from "./list/CampaignList.tsx";

// The list does without the renderer and the graph, which are most of the page's weight.
const EditorPage = lazy(async () => ({ default: (await import("./Editor.tsx")).EditorPage }));

function route(account: Member): ReactNode {
  const [, , id] = location.pathname.split("/");
  if (!id) {
    return (
      <Shell account={account}>
        <CampaignList />
      </Shell>
    );
  }
  return (
    <Suspense fallback={<Loading page />}>
      <EditorPage id={id} />
    </Suspense>
  );
}

mount(() => <SignedIn>{route}</SignedIn>);
