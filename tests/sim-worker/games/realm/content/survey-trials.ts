// Trials of what charting teaches and pays, and of rebuilding the villages that it finds.
import { dummy, harmTo } from "../fronts";
import { around, at, block } from "../scene";
import type { Begin, Trial } from "./trials";

const LAKE = block(6, 9, -2, 1);
const GREEN = at(15);

function rediscovered(begin: Begin) {
  const scene = begin({ sites: [["smiths", GREEN]] })
    .keep(around(GREEN, 9))
    .stand(GREEN);
  scene.investigate(GREEN);
  return scene.dismissHero();
}

export const learntFromAWalk: Trial = (begin) => {
  const scene = begin();
  scene.walkTo(at(7));
  return scene.hero.experience;
};

export const payFromAMark: Trial = (begin) => {
  const scene = begin({ surveyed: true, water: LAKE }).wait(1);
  return scene.gain("gold", () => scene.walkTo(scene.view.commissions[0]!.marks[0]!.tile));
};

export const payFromAName: Trial = (begin) => {
  const scene = begin({ surveyed: true, water: LAKE }).chart(LAKE);
  return scene.gain("knowledge", () => scene.untilHeard("placeNamed"));
};

export const priceOfAWork: Trial = (begin) => {
  const scene = rediscovered(begin);
  return scene.cost("gold", () =>
    scene.give({ type: "rebuildVillage", site: scene.idAt(GREEN), work: "lamp" }),
  );
};

export const harmFromAMilitia =
  (away: number): Trial =>
  (begin) => {
    const scene = rediscovered(begin);
    scene.give({ type: "rebuildVillage", site: scene.idAt(GREEN), work: "militia" });
    return harmTo(dummy(scene, GREEN + away), () => scene.wait(3));
  };
