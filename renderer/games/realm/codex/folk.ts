// The people of an expedition, and what they build and work.
import {
  CALLINGS,
  CALLING_IDS,
  CARTOGRAPHER,
  type Calling,
  MARKER,
  MERCHANT,
  ROUTE,
  WORKER,
} from "#games/realm/content/folk";
import { PERSON_IDS } from "#games/realm/content/people";
import { IMPROVEMENT, NODE, NODES, NODE_KINDS, type NodeKind, TOWER } from "#games/realm/content/places";
import { HELP } from "#games/realm/content/progress";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { MAP } from "#games/realm/content/terrain";
import type { Entry, Figure, Passage } from "#kit/codex/types";
import { flameArt } from "#stage/sprites/fire";
import { formatSeconds, formatTimes } from "#ui/numbers";
import { campArt, hearthArt } from "../art/camp";
import { cartographerArt } from "../art/cartographer";
import { merchantArt } from "../art/merchant";
import { NODE_WORKS, nodeArt } from "../art/nodes";
import { TOWER_GRADES } from "../art/tower";
import { markerArt } from "../art/trinkets";
import { workerArt } from "../art/worker";
import { callingAbout } from "../panels/descriptions";
import { MAP_ICONS } from "../panels/icons/map";
import { CALLING_ICONS, ORDER_ICONS } from "../panels/icons/things";
import { tilesText } from "../panels/words";
import { t } from "../text";
import {
  amounts,
  baseFigures,
  currenciesIn,
  effects,
  figure,
  perSecond,
  section,
  share,
  topic,
} from "./builders";
import { type Stack, illustrate } from "./illustrations";
import { peopleEntries } from "./people";
import { forkEntries, litTower, rebuildingEntries } from "./works";

function hiring({ growth, ...price }: { gold: number; growth: number; torches?: number }): Figure[] {
  return [figure("basePrice", amounts(price)), figure("perOwned", formatTimes(growth))];
}

function body({ hp, stepSeconds }: { hp: number; stepSeconds: number }): Figure[] {
  return [figure("health", hp), figure("step", formatSeconds(stepSeconds))];
}

const OWN_SECTIONS: Partial<Record<Calling, () => Passage[]>> = {
  novice: () => [
    ...section("figures", [
      ...baseFigures("calling.novice"),
      figure("step", formatSeconds(CARTOGRAPHER.stepSeconds)),
      figure("rest", formatSeconds(CARTOGRAPHER.restSeconds)),
      figure("shelterRange", tilesText(CARTOGRAPHER.shelterRange)),
      figure("strikeRange", tilesText(CARTOGRAPHER.attackRange)),
      figure("strikesEvery", formatSeconds(CARTOGRAPHER.attackSeconds)),
      figure("guardRange", tilesText(CARTOGRAPHER.guardRadius)),
    ]),
    ...section("hiring", [...hiring(CARTOGRAPHER.price), figure("mostInParty", CARTOGRAPHER.most)]),
  ],
  mapper: () =>
    section("markers", [
      figure("reach", tilesText(MARKER.radius)),
      figure("fogWaits", formatTimes(MARKER.hold), "fog"),
    ]),
};

function callingEntry(calling: Calling, look: number): Entry {
  const poses = (["idle", "walk", "burn"] as const).map((act) =>
    cartographerArt(calling, PERSON_IDS[look]!, act, 1),
  );
  return {
    id: `calling.${calling}`,
    name: t(`content.callings.${calling}.name`),
    about: callingAbout(calling),
    icon: CALLING_ICONS[calling],
    illustration: illustrate(calling === "mapper" ? [markerArt, ...poses] : poses),
    sections: [...effects(CALLINGS[calling]), ...(OWN_SECTIONS[calling]?.() ?? [])],
    see:
      calling === "novice"
        ? ["charting", "upgrade.combatTraining"]
        : ["calling.novice", `upgrade.${calling}`],
  };
}

const caravan = (): Stack[] => [
  merchantArt(0, "walk", false, 1),
  merchantArt(1, "trade", false, 0),
  merchantArt(2, "walk", true, 2),
];

export function folkEntries(): Entry[] {
  return [
    ...CALLING_IDS.map(callingEntry),
    ...peopleEntries(),
    topic("worker", MAP_ICONS.worker, {
      figures: body(WORKER),
      illustration: illustrate([
        workerArt(0, "walk", null, 1),
        workerArt(1, "harvest", "iron", 1),
        workerArt(2, "walk", "wood", 2),
      ]),
      sections: section("hiring", hiring(WORKER.price)),
      see: ["nodes"],
    }),
    topic("merchant", MAP_ICONS.merchant, {
      figures: [...body(MERCHANT), figure("stay", formatSeconds(MERCHANT.staySeconds))],
      illustration: illustrate(caravan()),
      sections: section("hiring", hiring(MERCHANT.price)),
      see: ["routes"],
    }),
  ];
}

export function worksEntries(): Entry[] {
  const campfire: Stack = [
    [campArt(0), 0],
    [hearthArt, 0],
    [flameArt(21, "warm", 0), 0],
  ];
  const { influencePerLevel, radiusPerLevel } = TOWER;
  return [
    topic("camp", MAP_ICONS.camp, {
      figures: [figure("advice", formatSeconds(HELP.stuckSeconds))],
      illustration: illustrate([campfire]),
      see: ["beacon"],
    }),
    topic("tower", MAP_ICONS.tower, {
      figures: [
        figure("basePrice", amounts(TOWER.price)),
        figure("build", formatSeconds(TOWER.buildSeconds)),
        figure("health", TOWER.hp),
        figure("mends", perSecond(TOWER.mendPerSecond)),
        figure("relight", amounts({ torches: TOWER.relightTorches })),
      ],
      illustration: illustrate(Array.from({ length: TOWER_GRADES }, (_, grade) => litTower(grade))),
      sections: section("eachLevel", [
        figure("reach", tilesText(radiusPerLevel)),
        figure("influence", perSecond(influencePerLevel), "currency.influence"),
      ]),
      see: ["levels", "fog", "smothered"],
    }),
    ...forkEntries(),
    ...rebuildingEntries(),
    topic("routes", MAP_ICONS.route, {
      figures: [
        figure("tripPay", amounts({ gold: MERCHANT.goldPerTile })),
        figure("shortestRoute", tilesText(ROUTE.shortest)),
        figure("mostMerchants", ROUTE.mostMerchants, "merchant"),
        figure("rimReward", amounts(ROUTE.edgeReward)),
      ],
      aliases: t("realmCodex.aliases.routes"),
      illustration: illustrate(caravan()),
      sections: section("eachLevel", [
        figure("pay", share(ROUTE.payPerLevel)),
        figure("speed", share(ROUTE.speedPerLevel)),
      ]),
      see: ["levels"],
    }),
    topic("levels", ORDER_ICONS.improve, {
      figures: [
        figure("forTower", amounts({ knowledge: IMPROVEMENT.knowledge.tower }), "forks"),
        figure("forNode", amounts({ knowledge: IMPROVEMENT.knowledge.node }), "nodes"),
        figure("forRoad", amounts({ knowledge: IMPROVEMENT.knowledge.route }), "routes"),
        figure("perLevelHeld", formatTimes(IMPROVEMENT.growth)),
        figure("mostLevels", IMPROVEMENT.mostLevels),
      ],
      aliases: t("realmCodex.aliases.levels"),
    }),
  ];
}

function nodeEntry(kind: NodeKind): Entry {
  const id = `node.${kind}`;
  const { load, yieldPerLevel } = NODES[kind];
  const region = REGION_IDS.find((other) => REGIONS[other].resource === kind);
  const [untouched, improved] = [nodeArt(kind, true, false, 0), nodeArt(kind, true, false, NODE_WORKS - 1)];
  return {
    id,
    name: t(`content.nodes.${kind}`),
    about: t(`realmCodex.nodes.${kind}`),
    icon: MAP_ICONS[kind],
    illustration: illustrate([untouched, workerArt(0, "walk", kind, 1), improved], region && { region }),
    sections: section("figures", [
      figure("load", amounts(load)),
      figure("levelAdds", share(yieldPerLevel), "levels"),
      ...baseFigures(id),
    ]),
    see: ["nodes", ...currenciesIn(load)],
  };
}

export function nodeEntries(): Entry[] {
  const overview = topic("nodes", MAP_ICONS.worker, {
    figures: [
      figure("loads", NODE.loads),
      figure("regrows", formatSeconds(NODE.regrowSeconds)),
      figure("deepYield", formatTimes(NODE.deepRichness), "deepFog"),
      figure("oneFor", tilesText(MAP.tilesPerNode)),
    ],
    illustration: illustrate([
      nodeArt("iron", true, false, 0),
      nodeArt("herbs", true, false, 0),
      nodeArt("gold", true, true, 0),
    ]),
  });
  return [overview, ...NODE_KINDS.map(nodeEntry)];
}
