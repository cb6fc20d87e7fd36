import { recall, tabMemory } from "./memory.ts";

export function keepFields(key: string, form: HTMLFormElement | null): void {
  tabMemory.setItem(key, JSON.stringify(form && Object.fromEntries(new FormData(form))));
}

export function restoreFields(key: string, form: HTMLFormElement): void {
  const kept = recall<Record<string, string>>(tabMemory, key);
  if (!kept) return;
  for (const field of form.querySelectorAll<HTMLInputElement>("[name]")) {
    if (field.type === "checkbox") field.checked = field.name in kept;
    else field.value = kept[field.name] ?? field.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
