import type { Seat } from "#engine/turns";
import type { ClanId } from "#games/clans/content/clans";
import type { ItemId } from "#games/clans/content/items";
import { WILD } from "#games/clans/content/seats";
import { type Subject, subjectOf } from "#games/clans/content/subjects";
import type { YieldId } from "#games/clans/content/yields";
import type { CityName } from "#games/clans/state/entities";
import type { Board } from "#games/clans/view/types";
import { tableText } from "#locales/text";
import { t } from "../text";
import content from "../text/clans-content.json" with { type: "json" };
import { BLANKS } from "./blanks";

export function nameOf(subject: Subject): string {
  return tableText("clansContent", `${subject}.name`);
}

export function aboutOf(subject: Subject): string {
  return tableText("clansContent", `${subject}.about`, BLANKS[subject]?.());
}

export function itemName(id: ItemId): string {
  return nameOf(subjectOf(id));
}

export function yieldName(id: YieldId): string {
  return t(`clans.yields.${id}`);
}

/** A clan that has used all its names begins on them again: Holdfast, New Holdfast, New Holdfast 2. */
export function cityName({ clan, index }: CityName): string {
  const { length } = content.cities[clan];
  const name = tableText("clansContent.cities", `${clan}.${index % length}`);
  const number = Math.floor(index / length);
  if (number === 0) return name;
  return t(number === 1 ? "clansContent.cities.again" : "clansContent.cities.yetAgain", { name, number });
}

export function seatName({ clans }: Pick<Board, "clans">, seat: Seat): string {
  const clan = clans[seat];
  if (clan) return nameOf(`clans.${clan.id}`);
  return t(seat === WILD ? "clans.seats.beasts" : "clans.seats.unknown");
}

/** With their title. */
export function leaderName(clan: ClanId): string {
  return t(`clansContent.leaders.${clan}.name`);
}
