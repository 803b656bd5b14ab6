// The lenses on what earns: resources, markets and towers, and the roads.
import { type Tile, disc } from "#core/grid";
import { entriesOf } from "#core/objects";
import type { Amounts } from "#games/realm/content/currencies";
import { terrainOf } from "#games/realm/content/tile-code";
import { REBUILDING } from "#games/realm/content/wilds";
import type { NodeYield } from "#games/realm/reports/income";
import type { RealmView, TowerView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { PAINT } from "#stage/sprites/palette";
import { formatDecimal } from "#ui/numbers";
import { rateArt } from "../art/signs";
import { byId, isHeld, isKeptClear } from "../lookups";
import { MAP_ICONS } from "../panels/icons/map";
import { CURRENCY_ICONS } from "../panels/icons/things";
import { amountsText, routeName } from "../panels/words";
import { type Scene, signAt } from "../sprites/scene";
import { courseThrough, traceLine } from "../sprites/traces";
import { t } from "../text";
import { LOOKS, type Lens } from "./lens";

const RATES = { below: 30, lineHeight: 23 };

/** Brackets mark what is not yet earned. */
function writeRate(scene: Scene, tile: Tile, amounts: Amounts, isEarned: boolean): void {
  entriesOf(amounts).forEach(([currency, rate], row) => {
    const amount = formatDecimal(rate, rate < 10 ? 1 : 0);
    const picture = rateArt(t(isEarned ? "map.gain" : "seeing.couldGain", { amount }), currency, isEarned);
    signAt(scene, picture, worldCentre(scene.view, tile), 0, RATES.below + row * RATES.lineHeight);
  });
}

function yieldWords({ state, now, oneMore }: NodeYield): string | undefined {
  if (state === "cutOff") return undefined;
  const amounts = { now: amountsText(now), more: amountsText(oneMore ?? {}) };
  return t(`seeing.here.${state === "idle" ? "idle" : oneMore ? "roomy" : "full"}`, amounts);
}

/** Each village's market, and what it sends in a minute. */
function marketsOf({ sites }: RealmView): { tile: Tile; now: Amounts; seized: boolean }[] {
  return sites.flatMap(({ tile, village }) => {
    if (!village?.market) return [];
    const now = entriesOf(village.market).map(([currency, amount]) => [
      currency,
      (60 * amount) / REBUILDING.marketSeconds,
    ]);
    return { tile, now: Object.fromEntries(now) as Amounts, seized: village.seized };
  });
}

function towerWords({ influencePerSecond, upkeep }: TowerView): string {
  const amounts = {
    now: amountsText({ influence: 60 * influencePerSecond }),
    upkeep: amountsText({ torches: 60 * upkeep }),
  };
  return t(upkeep > 0 ? "seeing.here.burning" : "seeing.here.fuelless", amounts);
}

export const yieldsLens: Lens<"yields"> = {
  icon: CURRENCY_ICONS.gold,
  action: "lensYields",
  bands: {
    worked: LOOKS.warm,
    idle: { ...LOOKS.faint, texture: "dots", strength: 0.2 },
    cutOff: LOOKS.bad,
    woodland: { ...LOOKS.faint, strength: 0.14 },
  },
  read(nodes, view) {
    const around = nodes.flatMap((node) => disc(view, node.tile, 1.5).map((tile) => [tile, node] as const));
    const nodeAt = new Map([...around, ...nodes.map((node) => [node.tile, node] as const)]);
    const markets = marketsOf(view);
    const marketAt = new Map(
      markets.flatMap((each) => disc(view, each.tile, 1.5).map((tile) => [tile, each] as const)),
    );
    const isWoodland = (tile: Tile): boolean =>
      isHeld(view, tile) && terrainOf(view.tiles[tile]!) === "forest";
    return {
      bandAt(tile) {
        const market = marketAt.get(tile);
        if (market) return market.seized ? "cutOff" : "worked";
        return nodeAt.get(tile)?.state ?? (isWoodland(tile) ? "woodland" : undefined);
      },
      wordsAt(tile) {
        const [node, market] = [nodeAt.get(tile), marketAt.get(tile)];
        const tower = view.towers.find((each) => each.tile === tile && each.state === "lit");
        if (tower) return towerWords(tower);
        if (market)
          return t(`seeing.here.${market.seized ? "seizedMarket" : "market"}`, {
            now: amountsText(market.now),
          });
        return node && yieldWords(node);
      },
      draw(scene) {
        for (const { tile, state, now, oneMore } of nodes)
          writeRate(scene, tile, state === "worked" ? now : (oneMore ?? {}), state === "worked");
        for (const { tile, now, seized } of markets) writeRate(scene, tile, now, !seized);
        for (const { tile, state, influencePerSecond } of scene.view.towers)
          writeRate(scene, tile, { influence: 60 * influencePerSecond }, state === "lit");
      },
    };
  },
};

export const routesLens: Lens<"routes"> = {
  icon: MAP_ICONS.route,
  action: "lensRoutes",
  bands: {
    litRoad: LOOKS.warm,
    openRoad: LOOKS.bad,
    cutRoad: LOOKS.grave,
    trail: { ...LOOKS.faint, strength: 0.14 },
  },
  read({ routes, trails }, view) {
    const roads = view.routes.map((route) => ({ ...route, now: byId(routes, route.id)?.now ?? {} }));
    const roadAt = new Map(roads.flatMap((road) => road.path.map((tile) => [tile, road] as const)));
    const trodden = new Set(trails);
    return {
      bandAt(tile) {
        if (!roadAt.has(tile)) return trodden.has(tile) ? "trail" : undefined;
        if (!isHeld(view, tile)) return "cutRoad";
        return isKeptClear(view, tile) ? "litRoad" : "openRoad";
      },
      wordsAt(tile) {
        const road = roadAt.get(tile);
        const now = amountsText(road?.now ?? {});
        return (
          road &&
          t(now ? "seeing.here.route" : "seeing.here.stillRoute", { name: routeName(view.seed, road), now })
        );
      },
      draw(scene) {
        for (const { path, blocked, now } of roads) {
          const colour = blocked ? scene.tones.bad : PAINT.parchment;
          traceLine(scene, courseThrough(scene, path), blocked ? "crosses" : "arrows", colour);
          writeRate(scene, path[Math.floor(path.length * 0.6)]!, now, true);
        }
      },
    };
  },
};
