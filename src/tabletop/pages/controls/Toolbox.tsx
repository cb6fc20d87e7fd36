import "./toolbox.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { useKeys } from "../../../ui/keys.ts";
import { Slider } from "../../../ui/Slider.tsx";
import type { GlyphName } from "./Glyph.tsx";
import { IconButton } from "./IconButton.tsx";
import { terms } from "./terms.ts";

const t = translator("toolbox");

export type ToolGroups<Name> = [tool: Name, icon: GlyphName, key: string][][];

interface Props<Name> {
  groups: ToolGroups<Name>;
  current: Name;
  nameOf(tool: NoInfer<Name>): string;
  onPick(tool: NoInfer<Name>): void;
  /** The settings of the tool in hand. */
  options: ReactNode;
  /** The map. */
  children: ReactNode;
}

/** Tools beside a map, and the settings of one above it: the same in the editor and on the panel. */
export function Toolbox<Name extends string>(props: Props<Name>): ReactNode {
  const { groups, current, nameOf, onPick, options, children } = props;
  useKeys(Object.fromEntries(groups.flat().map(([tool, , key]) => [`Key${key}`, () => onPick(tool)])));
  return (
    <div className="toolbox">
      <fieldset className="tool-rail" aria-label={t("tools")}>
        {groups.map((group) => (
          <div key={group[0]?.[0]}>
            {group.map(([tool, icon, key]) => (
              <IconButton
                key={tool}
                icon={icon}
                label={nameOf(tool)}
                shortcut={key}
                pressed={tool === current}
                onClick={() => onPick(tool)}
              />
            ))}
          </div>
        ))}
      </fieldset>
      <div className="tool-options">
        <b>{nameOf(current)}</b>
        {options}
      </div>
      {children}
    </div>
  );
}

export function ToolHint({ children }: { children: ReactNode }): ReactNode {
  return <p className="tool-hint muted small">{children}</p>;
}

interface KindsProps<Kind> {
  kinds: readonly Kind[];
  current: Kind;
  nameOf(kind: NoInfer<Kind>): string;
  onPick(kind: NoInfer<Kind>): void;
}

/** A row of shapes or effects, each under the icon of its own name. */
export function Kinds<Kind extends GlyphName>({ kinds, current, nameOf, onPick }: KindsProps<Kind>): ReactNode {
  return kinds.map((kind) => (
    <IconButton key={kind} icon={kind} label={nameOf(kind)} pressed={kind === current} onClick={() => onPick(kind)} />
  ));
}

/** In cells. */
export function Radius(props: { value: number; onChange(cells: number): void }): ReactNode {
  return <Slider label={terms("radius")} min={0.25} max={8} step={0.25} {...props} />;
}
