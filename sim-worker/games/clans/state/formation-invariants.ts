// What must hold of formations that their schema cannot see.
import { type FieldPath, ensure } from "#core/ensure";
import type { Hex } from "#core/hex";
import { FORMATION } from "../content/formations";
import { isSoldier } from "../rulebook/board";
import { holdsTogether } from "../rulebook/formations/members";
import { isOnMap } from "../rulebook/ground";
import type { Formation } from "./formations";
import type { SavedWorld } from "./world";

function hexesNamedBy({ point, duty }: Formation): Hex[] {
  if (duty?.kind === "patrol") return [point, ...duty.waypoints];
  return duty && "goal" in duty ? [point, duty.goal] : [point];
}

export function checkFormations(world: SavedWorld, path: FieldPath): void {
  const { formations, units } = world;
  formations.forEach((formation, at) => {
    const field = [...path, "formations", at];
    const members = units.filter((unit) => unit.formation === formation.id);
    const isManned =
      members.length > 1 &&
      members.length <= FORMATION.mostMembers &&
      members.every((unit) => unit.seat === formation.seat && isSoldier(unit));
    ensure(isManned && holdsTogether(world, members), field, "is not of one clan's neighbouring soldiers");
    ensure(
      hexesNamedBy(formation).every((hex) => isOnMap(world, hex)),
      field,
      "names a hex off the map",
    );
  });
  units.forEach(({ formation }, at) =>
    ensure(
      formation === null || formations.some(({ id }) => id === formation),
      [...path, "units", at, "formation"],
      "is not a formation",
    ),
  );
}
