// @vitest-environment happy-dom
// The numbers on a warrant's card, or a craft's, are those that using it then shows, in the same order.
import { expect, test } from "vitest";
import { distance } from "#core/grid";
import { keysOf } from "#core/objects";
import { Surface } from "#games/realm/content/surfaces";
import { WARRANT_IDS, type WarrantId } from "#games/realm/content/upgrades";
import { offerSpoils } from "#games/realm/systems/fronts/spoils";
import { regionWith } from "#screens/realm/codex/natures";
import { callingAbout, craftText, natureText, upgradeAbout } from "#screens/realm/panels/descriptions";
import { numbersIn } from "#tests/renderer/games/cards";
import { EVERYWHERE, LAND, type Scene, about, around, at, block } from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";
import { AFIELD, heldReach, plain } from "./gauges";
import { GAUGES, expectSentence } from "./sentences";

const holding = (id: WarrantId) => (setting?) => plain({ ...setting, profile: { upgrades: { [id]: 1 } } });

const waitFor = (scene: Scene, command) => scene.until(() => !scene.whyNot(command));
const furthest = (tiles: number[]) => Math.max(...tiles.map((tile) => distance(LAND, AFIELD, tile)));
const closeTo = (figures: number[]) => figures.map((figure) => about(figure, figure < 3 ? 0.02 : 0.35));

/** How many times its price the purse must hold before a chore spends it. */
function marginOf(scene: Scene, chore, currency, price: number, isDone: () => unknown) {
  scene.fund({ [currency]: 0 }).give({ type: "setChore", chore, on: true });
  let margin = 0;
  while (!isDone() && margin < 10) scene.fund({ [currency]: (margin += 0.25) * price }).wait(3);
  return margin;
}

const TRIALS: Partial<Record<WarrantId, (begin) => number[]>> = {
  forwardCamp(begin) {
    const scene = begin().chart(around(AFIELD, 11)).clear([AFIELD]);
    const torches = scene.purse("torches");
    const gold = scene.cost("gold", () => scene.give({ type: "pitchCamp", tile: AFIELD }));
    return [gold, torches - scene.purse("torches"), heldReach(scene, AFIELD)];
  },
  foremen(begin) {
    const scene = begin({ nodes: [["iron", at(2)]] });
    const { gold } = scene.preview({ type: "assignWorker", tile: at(2) }).price;
    return [marginOf(scene, "foremen", "gold", gold, () => scene.realm.workers.length)];
  },
  lamplighters(begin) {
    const scene = begin().give({ type: "setChore", chore: "lamplighters", on: false });
    const tower = scene.buildTower(at(2));
    const { knowledge } = scene.preview({ type: "forkTower", tower: tower.id, fork: "wide" }).price;
    return [marginOf(scene, "lamplighters", "knowledge", knowledge, () => tower.fork)];
  },
  surveyFlare(begin) {
    const common = { type: "throwFlare", tile: at(0) };
    const thrown = (command) => {
      const scene = begin();
      const gold = scene.cost("gold", () => scene.give(command));
      return { gold, reach: heldReach(scene, AFIELD), wait: waitFor(scene, common) };
    };
    const [survey, flare] = [{ type: "throwSurveyFlare", tile: AFIELD }, common].map(thrown);
    return [survey.reach, survey.gold / flare.gold, survey.wait / flare.wait];
  },
  antiquaries(begin) {
    const isSought = (east: number) => {
      const scene = begin({ sites: [["ruin", at(east)]] }).keep(block(-20, 20, -12, 12));
      scene.send({ kind: "explore" });
      for (let tick = 0; tick < 60 && scene.hero.orders[0].kind === "explore"; tick++)
        scene.stand(at(0)).step();
      return scene.hero.orders[0].kind === "investigate";
    };
    let east = 6;
    while (east < 20 && isSought(east + 1)) east++;
    return [east];
  },
  challenge(begin) {
    const goldFrom = (scene: Scene) => {
      const spoil = { type: "chooseSpoil", spoil: "gold" } as const;
      while (scene.whyNot(spoil)) {
        scene.realm.waves.spoils = [];
        offerSpoils(scene.realm);
      }
      return scene.gain("gold", () => scene.give(spoil));
    };
    return [goldFrom(begin().give({ type: "callWave" })) / goldFrom(begin()) - 1];
  },
  wagons(begin) {
    const scene = begin();
    const tower = scene.buildTower(at(2)).id;
    return [scene.cost("torches", () => scene.give({ type: "moveTower", tower, tile: at(-2) }))];
  },
  lanternRoad(begin) {
    const scene = begin();
    const [there, back] = [at(2), at(-2)].map((tile) => ({
      type: "leap",
      unit: scene.hero.id,
      tower: scene.buildTower(tile).id,
    }));
    return [waitFor(scene.give(there), back)];
  },
  secondLook(begin) {
    const scene = begin();
    scene.realm.relicOffers.push(["bedroll"]);
    return [scene.cost("influence", () => scene.give({ type: "redrawRelics" }))];
  },
  wardstone(begin) {
    const scene = begin().chart(EVERYWHERE).dismissHero();
    const { path } = scene.callWave();
    const tile = path[Math.floor(path.length / 2)];
    const price = scene.cost("influence", () => scene.give({ type: "setWardstone", tile }));
    const [stone] = scene.realm.outworks;
    const next = scene.cost("influence", () => scene.give({ type: "setWardstone", tile: at(-24) }));
    scene.until(() => stone.spell);
    return [scene.untilHeard("outworkGone"), price, next / price - 1];
  },
  weatherBell(begin) {
    const [scene, ring] = [begin(), { type: "callWeather", kind: "frost" }];
    const price = scene.cost("influence", () => scene.give(ring));
    return [price, scene.until(() => scene.whyNot(ring) !== "notReady")];
  },
  sixthSlot: (begin) => [GAUGES.relicSlots!(begin) - GAUGES.relicSlots!(plain)],
  sixthCartographer: (begin) => [GAUGES.partySize!(begin) - GAUGES.partySize!(plain)],
};

test("every warrant that quotes a number has a trial", () => {
  const quoting = WARRANT_IDS.filter((id) => /\d/.test(upgradeAbout(id)));
  expect(keysOf(TRIALS).sort()).toEqual(quoting.sort());
});

test.each(keysOf(TRIALS))("the warrant %s does what its card says", (id) => {
  expect(TRIALS[id]!(holding(id))).toEqual(closeTo(numbersIn(upgradeAbout(id))));
});

test("a Warden is what the card says", () => {
  const before = (setting) => holding("warden")(setting).buy("combatTraining", 3);
  const after = (setting) => before(setting).become("warden");
  expectSentence(callingAbout("warden"), english.content.callings.warden.about, before, after);
});

function under(nature, setting = {}) {
  return plain({ ...setting, region: regionWith(nature), natural: true })
    .chart(EVERYWHERE)
    .clear([AFIELD]);
}

test.each([
  ["blaze", "thicket", {}, "ash"],
  ["buoy", "tide", { water: around(AFIELD, 11) }, "lane"],
  ["cistern", "thirst", {}, "watered"],
] as const)("a %s reaches as far as its card says", (craft, nature, setting, surface) => {
  const scene = under(nature, setting);
  if (nature === "thicket") scene.realm.land.surface.fill(Surface.thicket);
  scene.give({ type: "craft", tile: AFIELD });
  const laid = block(17, 29, -11, 11).filter((tile) => scene.surface(tile) === surface);
  expect([furthest(laid)]).toEqual(closeTo(numbersIn(craftText(craft))));
});

test.each(["tide", "lava"] as const)("each spell of the %s lasts as long as its text says", (nature) => {
  const scene = under(nature).dismissHero();
  expect([scene.untilHeard("hardSpellBegan"), scene.untilHeard("hardSpellEnded")]).toEqual(
    numbersIn(natureText(nature)),
  );
});
