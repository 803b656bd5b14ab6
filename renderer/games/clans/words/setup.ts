// The choices that a game is set up with. The title loads this, so it uses only the manifest's text.
import type { PlayerId } from "#games/clans/content/seats";
import {
  DIFFICULTIES,
  type DifficultyId,
  SIZES,
  type ShapeId,
  type SizeId,
} from "#games/clans/content/setup";
import type { Stat } from "#games/clans/content/stats";
import { tableText } from "#locales/text";
import { formatSigned } from "#ui/numbers";
import "../text/manifest";
import { signedPercent } from "./numbers";

interface Options {
  size: SizeId;
  shape: ShapeId;
  difficulty: DifficultyId;
  player: PlayerId;
}

function handicapOf(id: DifficultyId): object {
  const { effects, units } = DIFFICULTIES[id];
  const amount = (stat: Stat): number => effects.find((effect) => effect.stat === stat)?.value ?? 0;
  return {
    yields: signedPercent(amount("production")),
    happiness: formatSigned(amount("happiness")),
    units: units.length,
  };
}

const BLANKS: { [Field in keyof Options]?: (id: Options[Field]) => object } = {
  size: (id) => SIZES[id],
  difficulty: handicapOf,
};

export function optionName<Field extends keyof Options>(field: Field, id: Options[Field]): string {
  return tableText("clans.options", `${field}.${id}.name`);
}

export function optionAbout<Field extends keyof Options>(field: Field, id: Options[Field]): string {
  return tableText("clans.options", `${field}.${id}.about`, BLANKS[field]?.(id));
}
