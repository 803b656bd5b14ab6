// The choices that a game is set up with. The title loads this, so it uses only the manifest's text.
import type { PlayerId } from "#games/clans/content/seats";
import { type DifficultyId, SIZES, type ShapeId, type SizeId } from "#games/clans/content/setup";
import { tableText } from "#locales/text";
import "../text/manifest";

interface Options {
  size: SizeId;
  shape: ShapeId;
  difficulty: DifficultyId;
  player: PlayerId;
}

export function optionName<Field extends keyof Options>(field: Field, id: Options[Field]): string {
  return tableText("clans.options", `${field}.${id}.name`);
}

export function optionAbout<Field extends Exclude<keyof Options, "difficulty">>(
  field: Field,
  id: Options[Field],
): string {
  return tableText(
    "clans.options",
    `${field}.${id}.about`,
    field === "size" ? SIZES[id as SizeId] : undefined,
  );
}
