import { describe, expect, test } from "vitest";
import { newProfile } from "#games/catalogue";
import { UPGRADES, UPGRADE_IDS } from "#games/realm/content/upgrades";
import { realmGame } from "#games/realm/definition";
import { Scene, at } from "../scene";

function sequelOf({ realm }: Scene) {
  return realmGame.view(realmGame.start(realmGame.sequel(realm)!, realmGame.settle(realm, newProfile())));
}

describe("the run after an Ascension", () => {
  const scene = new Scene({ sites: [["ruin", at(2)]], nodes: [["iron", at(-2)]], difficulty: "easy" });
  scene.investigate(at(2));
  scene.hireWorker(at(-2));
  scene.buildTower(at(1));
  for (const id of UPGRADE_IDS) if (!scene.view.upgrades[id].refusal) scene.buy(id);
  scene.grant("bedroll").holdBeacon().give({ type: "ascend" }).buy("forwardCamp");
  const next = sequelOf(scene);

  test("keeps CP, Influence, the story and the difficulty", () => {
    expect(next).toMatchObject({
      purse: { cp: scene.purse("cp"), influence: scene.purse("influence") },
      storyFragments: 1,
      difficulty: "easy",
      ascensions: 1,
    });
  });

  test("keeps the CP upgrades, the two permanent Influence upgrades and the specialisations, and no others", () => {
    const legacy = UPGRADE_IDS.filter((id) => UPGRADES[id].group === "legacy");
    expect(UPGRADE_IDS.filter((id) => next.upgrades[id].level > 0).toSorted()).toEqual(
      [...legacy, "forwardCamp", "royalFavour", "fogWards", "scout", "mapper", "explorer"].toSorted(),
    );
  });

  test("resets all else, Knowledge included, to what the Map House promised", () => {
    const { royalFunding, extraTorches } = scene.view.upgrades;
    const [gold, torches] = [royalFunding, extraTorches].map(({ changes }) => changes[0]!.now);
    const { width, height, region } = scene.view.greatMap!.destinations[0]!;
    expect([gold, torches]).toEqual([75, 25]);
    expect(next).toMatchObject({ width, height, region, purse: { gold, torches, knowledge: 0 } });
    expect(next).toMatchObject({
      tick: 0,
      phase: "playing",
      relics: [],
      relicOffer: [],
      workers: [],
      towers: [],
    });
    expect(next.charted).toBeLessThan(40);
    expect(next.seed).not.toBe(scene.view.seed);
  });

  test("settling twice earns nothing twice", () => {
    const settled = realmGame.settle(scene.realm, newProfile());
    expect(realmGame.settle(scene.realm, settled)).toEqual(settled);
  });
});

test("a run still going has no sequel, and a defeat leads back to the same map", () => {
  const scene = new Scene({ difficulty: "hard" }).fund({ gold: 0 });
  expect(realmGame.sequel(scene.realm)).toBeNull();
  scene.hero.hp = 1;
  scene.stand(at(20)).summon(at(21));
  scene.untilHeard("defeated");
  expect(sequelOf(scene)).toMatchObject({
    seed: "scene",
    ascensions: 0,
    difficulty: "hard",
    phase: "playing",
  });
});
