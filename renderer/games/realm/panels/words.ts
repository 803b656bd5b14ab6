// The view's values, put into words.
import { entriesOf } from "#core/objects";
import type { Amounts } from "#games/realm/content/currencies";
import { type Effect, STATS, type Stat } from "#games/realm/content/stats";
import { isVillage } from "#games/realm/content/wilds";
import type { CartographerView, EffectSource, RouteEnd, RouteView } from "#games/realm/view/types";
import { changeText, valueText } from "#ui/effect-words";
import { formatDecimal } from "#ui/numbers";
import { placeName } from "../names";
import { type English, t } from "../text";

/** One light's rates are so small that tenths would hide what the weather does to them. */
export const RATE_DECIMALS = 2;

export function amountsText(amounts: Amounts): string {
  return entriesOf(amounts)
    .map(([currency, amount]) =>
      t("realm.amount", {
        amount: formatDecimal(amount, 1),
        currency: t(`content.currencies.${currency}.name`, { count: amount }),
      }),
    )
    .join(", ");
}

export function tilesText(count: number): string {
  return t("realm.tiles", { count, value: formatDecimal(count) });
}

export function statText(stat: Stat, value: number): string {
  // A blow lands in whole points, whatever its bonuses come to.
  return valueText(STATS[stat].unit, stat === "attackDamage" ? Math.round(value) : value);
}

export function effectText(effect: Effect): string {
  return changeText(STATS[effect.stat].unit, effect);
}

export function sourceName(source: EffectSource): string {
  switch (source.kind) {
    case "upgrade":
      return t(`content.upgrades.${source.id}.name`);
    case "relic":
      return t(`content.relics.${source.id}.name`);
    case "pair":
      return t(`content.pairs.${source.id}.name`);
    case "boon":
      return t(`content.boons.${source.id}`);
    case "figure":
      return t(`content.stats.${source.id}`);
    case "gecko":
    case "creatures":
      return t(`wilds.companions.${source.kind}.name`);
    case "calling":
      return t(`content.callings.${source.id}.name`);
    case "region":
      return t(`content.regions.${source.id}.name`);
    case "nature":
      return t(`content.natures.${source.id}.name`);
    case "hardSpell":
      return t(`content.natures.${source.id === "tide" ? "tide" : "lava"}.hardSpell`);
    case "errand":
      return t(`content.errands.${source.id}.name`);
    case "twist":
      return t(`content.twists.${source.id}.name`);
    case "reward":
      return t(`content.rewards.${source.id}.name`);
    case "depth":
      return t("content.depth.name");
    case "difficulty":
      return t(`content.difficulties.${source.id}.name`);
    case "era":
      return t(`content.eras.${source.id}`);
    case "weather":
      return t(`content.weather.${source.id}.name`);
    case "lairs":
      return t("content.lairsRazed");
    case "failures":
      return t("content.surgesFailed");
    case "expanse":
      return t("content.expanse");
  }
}

export function unitName({ calling, person }: Pick<CartographerView, "calling" | "person">): string {
  return t("realm.party.name", {
    calling: t(`content.callings.${calling}.name`),
    person: t(`content.people.${person}`),
  });
}

export function rankName(rank: number): string {
  return t("content.ranks", { returnObjects: true })[rank]!;
}

export type Activity = keyof English["realm"]["party"]["doing"];

/** On the move, the order that is being followed says more than the step does. */
export function activityOf({ doing, orders }: Pick<CartographerView, "doing" | "orders">): Activity {
  const order = orders[0]?.kind;
  const followsOrder =
    order !== undefined && order !== "go" && ["idle", "walking", "burning"].includes(doing);
  return followsOrder ? order : doing;
}

function endName(seed: string, { kind, tile }: RouteEnd): string {
  if (kind === "camp" || kind === "tower") return t(`realm.things.${kind}`);
  if (isVillage(kind)) return placeName(seed, "village", tile);
  return kind === "ruin" ? t("content.sites.ruin.name") : t(`content.nodes.${kind}`);
}

export function routeName(seed: string, { from, to }: Pick<RouteView, "from" | "to">): string {
  return t("realm.routes.name", { from: endName(seed, from), to: endName(seed, to) });
}

export function storyOf(fragment: number): { title: string; text: string } {
  const key = String(fragment) as keyof English["story"];
  return { title: t(`story.${key}.title`), text: t(`story.${key}.text`) };
}

export function outOf(have: number, most: number): string {
  return t("realm.outOf", { have: formatDecimal(have, 0), most: formatDecimal(most, 0) });
}
