// Holds each figure in a sentence to what its gauge finds in play.
import { expect } from "vitest";
import { STATS } from "#games/realm/content/stats";
import { FOG } from "#games/realm/content/threats";
import { numbersIn } from "#tests/renderer/games/cards";
import { about, at, block } from "#tests/sim-worker/games/realm/scene";
import { CAMPAIGN_GAUGES } from "./campaign-gauges";
import { DEFENCE_GAUGES } from "./defence-gauges";
import { GAUGES as EVERYDAY_GAUGES, leewayOf } from "./gauges";

export const GAUGES = { ...EVERYDAY_GAUGES, ...DEFENCE_GAUGES, ...CAMPAIGN_GAUGES };

/** The locale's string says which figure each number in the sentence is of. A share is of what there was before. */
export function expectSentence(text: string, string, before, after, gauges = GAUGES) {
  const blanks = [...string.matchAll(/\{\{(to\.)?(\w+)\}\}/g)];
  const pattern = string.split(/\{\{.*?\}\}/).map((words) => words.replace(/[.?()]/g, "\\$&"));
  const said = new RegExp(pattern.join("(\\d[^ ]*(?: tiles?| s\\b)?)")).exec(text);
  expect(said, text).not.toBeNull();
  blanks.forEach(([, isResult, stat], index) => {
    const [shown] = numbersIn(said![index + 1]);
    if (!(stat in STATS)) return expect(OTHER_BLANKS[stat](after), stat).toEqual(about(shown, 0.05));
    const [was, is] = [gauges[stat](before), gauges[stat](after)];
    const isShare = !isResult && said![index + 1].endsWith("%");
    const found = isResult ? is : Math.abs(isShare ? is / was - 1 : is - was);
    expect.soft(found, stat).toEqual(about(shown, isShare ? 0.02 + 0.015 * shown : leewayOf(stat, is)));
  });
}

const OTHER_BLANKS = {
  markerHold(begin) {
    const scene = begin().clear(block(0, 20, -3, 3));
    scene.walkTo(at(12));
    const marked = scene.realm.markers.at(-1)!;
    const timeToFade = (tile) => scene.dismissHero().clear([tile]).untilLost(tile) - FOG.fadeSeconds;
    return timeToFade(marked) / timeToFade(at(22));
  },
};
