// Wind, weather, lairs, villages and commissions, put into words.
import { type Tile, distance } from "#core/grid";
import { COMMISSION } from "#games/realm/content/features";
import { isVillage } from "#games/realm/content/wilds";
import type { Forecast, LairView, NodeView, RealmView, SiteView, WindView } from "#games/realm/view/types";
import { hasGoals } from "../errand";
import { type Commission, openMarks } from "../lookups";
import { nameOfPlace, placeName } from "../names";
import { t } from "../text";
import { errandGoalName } from "./campaign-words";
import { amountsText } from "./words";

const STRENGTHS = ["calm", "breeze", "strong", "gale"] as const;
export const HEADINGS = [
  "east",
  "southEast",
  "south",
  "southWest",
  "west",
  "northWest",
  "north",
  "northEast",
] as const;

/** A win that leaves less than this share of the health it began with is called narrow. */
const NARROW = 1 / 3;

export function windText({ heading, strength }: Pick<WindView, "heading" | "strength">): string {
  return t(`wilds.wind.strengths.${STRENGTHS[strength] ?? "gale"}`, {
    heading: t(`wilds.wind.headings.${HEADINGS[heading] ?? "east"}`),
  });
}

export function lairName(seed: string, { tile }: Pick<LairView, "tile">): string {
  return placeName(seed, "lair", tile);
}

export function nodeName(seed: string, { kind, tile }: Pick<NodeView, "kind" | "tile">): string {
  return placeName(seed, kind, tile);
}

/** A village is known by its own name once it has been rediscovered. */
export function siteName(
  seed: string,
  { kind, tile, visited }: Pick<SiteView, "kind" | "tile" | "visited">,
): string {
  return isVillage(kind) && visited ? placeName(seed, "village", tile) : t(`content.sites.${kind}.name`);
}

/** The headline for a site that has been found or investigated. */
export function siteHeadline(news: "siteFound" | "investigated", kind: SiteView["kind"]): string {
  if (kind === "lighthouse" && news === "investigated") return t("campaign.news.lighthouse");
  const site = t(`content.sites.${kind}.name`);
  if (!isVillage(kind)) return t(`realm.news.${news}`, { site });
  return news === "siteFound"
    ? t("wilds.news.villageFound")
    : t("wilds.news.rediscovered", { village: site });
}

export function commissionTask(
  view: RealmView,
  { kind, feature }: Pick<Commission, "kind" | "feature">,
): string {
  const named = view.places.find((place) => place.anchor === feature?.anchor && place.kind === feature.kind);
  return t(`content.commissions.${kind}`, { name: feature && nameOfPlace(view, named ?? feature) });
}

/** The dropped lantern, the commission's mark or the errand's goal that a walk to the tile would reach. */
export function markAt(view: RealmView, tile: Tile): { name: string; about: string } | undefined {
  const isNear = (thing: { tile: Tile }): boolean => distance(view, thing.tile, tile) <= COMMISSION.reach;
  const lantern = view.lanterns.find(isNear);
  if (lantern) {
    const name = t("survey.lantern.name", { name: t(`content.people.${lantern.person}`) });
    return { name, about: t("survey.lantern.holds", { experience: lantern.experience }) };
  }
  for (const commission of view.commissions) {
    const mark = openMarks([commission]).find(isNear);
    const about = mark && t("survey.commissions.markPays", { pays: amountsText(mark.pays) });
    if (about) return { name: commissionTask(view, commission), about };
  }
  const { kind, goals } = view.errand;
  const goal = goals.findIndex((each) => !each.done && isNear(each));
  if (goal < 0 || !hasGoals(kind)) return undefined;
  return { name: errandGoalName(kind, goal), about: t("campaign.errand.marked") };
}

export type Outlook = "wins" | "narrow" | "loses";

export function outlookOf({ wins, hp, hpLost }: Forecast): Outlook {
  if (!wins) return "loses";
  return hp - hpLost < hp * NARROW ? "narrow" : "wins";
}
