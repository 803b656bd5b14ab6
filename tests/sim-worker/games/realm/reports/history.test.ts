import { describe, expect, test } from "vitest";
import { Playback } from "#engine/playback";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { reportChronicle, reportRecap, reportTimeline } from "#games/realm/reports/history";
import { Scene, at, block } from "../scene";

const notesOf = ({ realm }: Scene, type: string) =>
  reportChronicle(realm).filter(({ note }) => note.type === type);

describe("the chronicle", () => {
  test("says what happened, when and where", () => {
    const scene = new Scene({ sites: [["ruin", at(8)]] }).wait(3);
    scene.buildTower(at(-2));
    scene.walkTo(at(7));
    scene.bring("rain");
    expect(reportChronicle(scene.realm)).toEqual(
      expect.arrayContaining([
        { tick: ticks(3), tile: at(-2), times: 1, topic: "works", note: { type: "towerBegun" } },
        expect.objectContaining({ tile: at(8), topic: "finds", note: { type: "siteFound", kind: "ruin" } }),
        expect.objectContaining({ tile: at(8), note: { type: "investigated", kind: "ruin" } }),
        expect.objectContaining({ tile: null, topic: "wilds", note: { type: "weatherBegan", kind: "rain" } }),
      ]),
    );
  });

  test("counts workers lost together as one line", () => {
    const scene = new Scene({ nodes: [["iron", at(10)]] }).keep(block(0, 10)).dismissHero();
    scene.hireWorker(at(10));
    scene.hireWorker(at(10));
    scene.summon(at(10));
    scene.until(() => scene.realm.workers.length === 0);
    expect(notesOf(scene, "lost")).toMatchObject([
      { times: 2, topic: "perils", note: { who: "worker", cause: "shadow" } },
    ]);
  });

  test("is refused in a save if it points off the map", () => {
    const { realm } = new Scene();
    realm.chronicle[0]!.tile = 1e6;
    expect(() => realmGame.pack(realm)).toThrow(/off the map/);
  });
});

test("a save keeps the chronicle and the graphs, and a replay rebuilds them", () => {
  const run = new Run(realmGame, realmGame.start({ seed: "annals" }, newProfile()));
  const { state } = run;
  run.order({ type: "order", unit: state.cartographers[0]!.id, order: { kind: "go", tile: state.camp + 7 } });
  while (state.tick < ticks(32)) run.step();
  const annalsOf = (realm: typeof state) => [reportChronicle(realm), reportTimeline(realm)] as const;
  const [chronicle, timeline] = annalsOf(state);
  expect(chronicle.at(1)?.note).toEqual({ type: "milestone", milestone: "firstSteps" });
  expect(timeline.ticks).toEqual([0, 5, 10, 15, 20, 25, 30, 32].map(ticks));
  expect(timeline.series.charted.at(-1)).toBe(state.charted);
  expect(timeline.series.charted[0]).toBeLessThan(state.charted);

  expect(annalsOf(realmGame.unpack(JSON.parse(JSON.stringify(realmGame.pack(state)))))).toEqual(
    annalsOf(state),
  );
  const playback = new Playback(realmGame, run.toReplay());
  while (playback.run.state.tick < state.tick) playback.step();
  expect(annalsOf(playback.run.state)).toEqual(annalsOf(state));
});

describe("the recap", () => {
  const resultOf = ({ realm }: Scene, id: string) =>
    reportRecap(realm).results.find((each) => each.id === id);

  test("marks the records that an Ascension breaks, however often it is settled", () => {
    const records = { "realm.time": ticks(600), "realm.charted": 2400 };
    const scene = new Scene({ profile: { records } }).holdBeacon();
    const before = { ...newProfile(), records };
    expect(realmGame.settle(scene.realm, before).records).toEqual(records);

    const { realm } = scene.give({ type: "ascend" });
    const settled = realmGame.settle(realm, before);
    expect(settled.records).toMatchObject({ "realm.time": realm.tick, "realm.charted": 2400 });
    expect(realmGame.settle(realm, settled)).toEqual(settled);
    expect(resultOf(scene, "time")).toMatchObject({ value: realm.tick, best: ticks(600), isRecord: true });
    expect(resultOf(scene, "charted")).toMatchObject({ value: realm.charted, best: 2400, isRecord: false });
    expect(realmGame.start(realmGame.sequel(realm)!, settled).records).toEqual(settled.records);

    const highlights = reportRecap(realm).highlights;
    expect(highlights.map(({ note }) => note.type)).toEqual(
      expect.arrayContaining(["beaconLit", "beaconHeld"]),
    );
    expect(highlights).toEqual(highlights.toSorted((a, b) => a.tick - b.tick));
  });

  test("never counts a quick defeat as a fast run, and remembers the most that was held", () => {
    const scene = new Scene({ difficulty: "hard" }).clear(block(5, 14, -5, 4)).wait(1);
    const most = scene.realm.held;
    scene.wait(60).fund({ gold: 0 }).hero.hp = 1;
    scene.summon(at(1));
    scene.untilHeard("defeated");
    expect(scene.realm.held).toBeLessThan(most);
    const { records } = realmGame.settle(scene.realm, newProfile());
    expect([records["realm.time"], records["realm.held"]]).toEqual([undefined, most]);
  });
});
