import type { ChangeEvent } from "react";
import type { Campaign } from "../../../campaign/campaign.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { useEditor } from "../context.ts";

type KeysOf<Item, Value> = { [Key in keyof Item]: Item[Key] extends Value ? Key : never }[keyof Item] & string;

export interface Setter<Item> {
  set(change: Partial<Item>): void;
  /** The props that tie a text field to one of the item's own. */
  text(
    key: KeysOf<Item, string>,
    maxLength?: number,
  ): { value: string; maxLength: number; onChange(event: ChangeEvent<{ value: string }>): void };
  flag(key: KeysOf<Item, boolean>): { checked: boolean; onChange(event: ChangeEvent<HTMLInputElement>): void };
}

/** Edits `item`, which `find` finds again in the campaign as it is by then. A run of edits to one field is one undo. */
export function useSetter<Item extends object>(
  name: string,
  item: Item,
  find: (campaign: Campaign) => object | null | undefined,
): Setter<Item> {
  const { editPart } = useEditor();
  const set = (change: object): void =>
    editPart(find, (found) => Object.assign(found, change), `${name} ${Object.keys(change)}`);
  return {
    set,
    text: (key, maxLength = LIMITS.name) => ({
      value: String(item[key]),
      maxLength,
      onChange: ({ target }) => set({ [key]: target.value }),
    }),
    flag: (key) => ({ checked: Boolean(item[key]), onChange: ({ target }) => set({ [key]: target.checked }) }),
  };
}
