// All that the tables say of one subject, worded. Its tooltip and its page of the codex are both drawn from this.
import type { Effect } from "#games/clans/content/stats";
import type { Subject } from "#games/clans/content/subjects";
import type { Trait } from "#games/clans/content/traits";
import type { Gains } from "#games/clans/content/yields";
import type { Glyph } from "#ui/icon";
import { formatDecimal } from "#ui/numbers";
import type { Tone } from "#ui/readouts";
import { CLANS_ICONS as ICON } from "../../icons/icons";
import { t } from "../../text";
import type english from "../../text/clans.json";
import { effectText, traitTexts } from "../effects";
import { type Marked, allOf, mark } from "../marks";

export interface Figure {
  name: string;
  icon: Glyph;
  value: string;
}

export interface Row {
  name: string;
  text: Marked;
}

export interface Rule {
  text: Marked;
  tone?: Tone;
}

export interface Sheet {
  /** What sort of thing it is. */
  kind?: string;
  yields?: Gains;
  figures?: Figure[];
  rules?: Rule[];
  rows?: Row[];
}

const FIGURE_ICONS: Record<keyof typeof english.figures, Glyph> = {
  strength: ICON.strength,
  shot: ICON.shot,
  range: ICON.range,
  moves: ICON.moves,
  cost: ICON.production,
  upkeep: ICON.gold,
  happiness: ICON.happy,
  turns: ICON.turns,
  defence: ICON.fortify,
  cityStrength: ICON.strength,
  cityHealth: ICON.health,
  experience: ICON.experience,
};

export type RowId = keyof typeof english.rows;

/** Each of these gives a list, to be spread, which is empty if there is nothing to say. */
export function figure(
  id: keyof typeof FIGURE_ICONS,
  amount: number | null | undefined,
  format: (amount: number) => string = formatDecimal,
): Figure[] {
  return amount ? [{ name: t(`clans.figures.${id}`), icon: FIGURE_ICONS[id], value: format(amount) }] : [];
}

export function row(id: RowId, ...subjects: (Subject | null | undefined)[]): Row[] {
  const marks = subjects.flatMap((subject) => (subject ? mark(subject) : []));
  return marks.length > 0 ? [{ name: t(`clans.rows.${id}`), text: allOf(marks) }] : [];
}

export function rule(text: Marked | false | undefined): Rule[] {
  return text ? [{ text }] : [];
}

export function effectRules(effects: readonly Effect[] = [], tone?: Tone): Rule[] {
  return effects.map((effect) => ({ text: effectText(effect), tone }));
}

export function traitRules(trait: Trait = {}): Rule[] {
  return traitTexts(trait).map((text) => ({ text }));
}
