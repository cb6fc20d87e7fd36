import { message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { DEFAULT_SLOTS } from "./default.ts";
import type { FileReport } from "./faults.ts";
import { elementsOf, parseRml, type RmlElement, writeRml } from "./rml.ts";

const REQUIRED_ROLES = ["root", "text", "choices"];
const ROLES = [
  ...REQUIRED_ROLES,
  ...["box", "speaker", "portrait", "portrait-image", "continue-indicator", "choice", "choice-text"],
];
export const MOST_SLOTS = 64;
const PLAIN_CHOICE = '<button data-dialog-role="choice"></button>';

const roleOf = (element: RmlElement): string | undefined => element.attributes["data-dialog-role"];

export function withRole(top: RmlElement, role: string): RmlElement[] {
  return elementsOf(top).filter((element) => roleOf(element) === role);
}

export function checkRoles(top: RmlElement, faults: FileReport): void {
  const seen = new Set<string>();
  for (const element of elementsOf(top)) {
    const role = roleOf(element);
    if (role === undefined) continue;
    if (!ROLES.includes(role)) {
      const said = message("storyTheme.role-unknown", { role });
      faults.warning("DIALOG_ROLE_UNKNOWN", element.at, withSuggestion(said, role, ROLES));
    } else if (seen.has(role) && role !== "choice" && role !== "choice-text") {
      faults.error("DIALOG_ROLE_DUPLICATE", element.at, message("storyTheme.role-twice", { role }));
    }
    seen.add(role);
  }
  for (const role of REQUIRED_ROLES.filter((required) => !seen.has(required))) {
    const attribute = `data-dialog-role="${role}"`;
    faults.error("DIALOG_ROLE_MISSING", top.at, message("storyTheme.role-missing", { attribute }));
  }
}

export function isSlotCount(slots: number): boolean {
  return Number.isInteger(slots) && slots >= 1 && slots <= MOST_SLOTS;
}

export function choiceTemplateOf(top: RmlElement, given: string | undefined): string {
  const [authored] = withRole(top, "choice");
  return given ?? (authored ? writeRml(authored) : PLAIN_CHOICE);
}

/** The markup of one slot, without the ids that would repeat in every copy. */
export function choiceSlot(template: string, index: number): RmlElement {
  const copy = parseRml(template.replaceAll("{index}", String(index)).replaceAll("{n}", String(index + 1)));
  for (const element of elementsOf(copy)) delete element.attributes.id;
  return copy;
}

/** Leaves exactly `slots` choices: the author's own as far as they go, unless a template replaces them all. */
export function fillSlots(top: RmlElement, slots: number, given: string | undefined): void {
  const authored = withRole(top, "choice");
  const template = choiceTemplateOf(top, given);
  const parents = new Map(elementsOf(top).flatMap((parent) => parent.children.map((child) => [child, parent])));
  const last = authored.at(-1);
  const holder = last ? parents.get(last) : withRole(top, "choices")[0];
  const copyFor = (index: number): RmlElement["children"] => {
    const original = given === undefined ? authored[index] : undefined;
    return index < slots ? choiceSlot(original ? writeRml(original) : template, index).children : [];
  };
  const added = Array.from({ length: slots }, (_, index) => index).slice(authored.length);
  holder?.children.splice(last ? holder.children.indexOf(last) + 1 : Infinity, 0, ...added.flatMap(copyFor));
  authored.forEach((choice, index) => {
    const siblings = parents.get(choice)?.children;
    siblings?.splice(siblings.indexOf(choice), 1, ...copyFor(index));
  });
}

export function assignIds(top: RmlElement): void {
  let choice = -1;
  for (const element of elementsOf(top)) {
    const role = roleOf(element);
    if (role === "choice") choice++;
    if (role === "choice" || role === "choice-text") element.attributes.id = `r2d-dlg-${role}-${choice}`;
    // An author's own id stays, because their style sheet may select by it.
    else if (role) element.attributes.id ??= `r2d-dlg-${role}`;
  }
}

/** Pure. Markup with exactly `slots` choice buttons, each with `{index}` and `{n}` filled in. */
export function expandChoiceSlots(rml: string, slots = DEFAULT_SLOTS, template?: string): string {
  if (!isSlotCount(slots)) throw new RangeError(`A theme has from 1 to 64 choice slots, not ${slots}.`);
  const top = parseRml(rml);
  fillSlots(top, slots, template);
  return writeRml(top);
}

/** Pure. Markup with the runtime's own id on each element that has a role. */
export function prepareMarkup(rml: string): string {
  const top = parseRml(rml);
  assignIds(top);
  return writeRml(top);
}
