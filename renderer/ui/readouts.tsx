import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Glyph, Icon } from "./icon";
import { ICONS } from "./icons";

export type Tone = "plain" | "good" | "warning" | "danger";

/** A thin bar. Without a label it is decoration, for where the same figure is given in words. */
export function Meter({
  share,
  colour,
  label,
}: {
  share: number;
  colour: string;
  label?: string;
}): JSX.Element {
  const percent = Math.round(Math.min(1, Math.max(0, share)) * 100);
  const meaning = label ? ({ role: "meter", "aria-label": label, "aria-valuenow": percent } as const) : {};
  return (
    <span class="meter" style={{ color: colour }} {...meaning}>
      <i style={{ width: `${percent}%` }} />
    </span>
  );
}

export function Badge(props: { tone?: Tone; icon?: Glyph; children: ComponentChildren }): JSX.Element {
  return (
    <span class={`badge ${props.tone ?? "plain"}`}>
      {props.icon && <Icon glyph={props.icon} />}
      {props.children}
    </span>
  );
}

/** A ledger of `Fact` lines. */
export function Facts({ children }: { children: ComponentChildren }): JSX.Element {
  return <dl class="facts">{children}</dl>;
}

export function Fact({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface FoldProps {
  title: string;
  icon?: Glyph;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A section that its heading opens and shuts. */
export function Fold({ title, icon, startsOpen = true, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <section class="fold">
      <h3>
        <button type="button" class="ruled" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon glyph={ICONS.down} />
          {icon && <Icon glyph={icon} />}
          {title}
        </button>
      </h3>
      {open && <div class="stack">{children}</div>}
    </section>
  );
}
