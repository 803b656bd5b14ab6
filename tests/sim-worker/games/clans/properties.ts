// What must hold of any game. One is played by bots and by a monkey, and watched at every command.
import { expect } from "vitest";
import { copyOf } from "#core/copy";
import { hexesWithin } from "#core/hex";
import { sumBy } from "#core/maths";
import { chance, openStream, pick, randomInt } from "#core/random";
import { Playback } from "#engine/playback";
import { Run } from "#engine/run";
import { playTurn } from "#engine/seat-bot";
import { BOTS } from "#games/clans/bots/bots";
import { FOCUS_IDS, foodToGrow } from "#games/clans/content/cities";
import { FORMATION_SHAPE_IDS, MANNERS } from "#games/clans/content/formations";
import { GOVERNMENT_IDS } from "#games/clans/content/governments";
import { BARE, codeOf, groundOf, isImprovement } from "#games/clans/content/ground";
import { JOB_IDS } from "#games/clans/content/improvements";
import { TECH_IDS } from "#games/clans/content/techs";
import { PROMOTION_IDS } from "#games/clans/content/traits";
import { clansGame as game } from "#games/clans/definition";
import { enemySoldiers, ownUnit, ownUnits } from "#games/clans/rulebook/board";
import { workableHexes } from "#games/clans/rulebook/citizens";
import { cityLedger } from "#games/clans/rulebook/city";
import { LUCKS, defenderAt, forecast, isHelpless, outcomeOf } from "#games/clans/rulebook/combat";
import { carrierOf } from "#games/clans/rulebook/post/posts";
import { assaultOn, blowsOf } from "#games/clans/rulebook/formations/assault";
import { ownFormation, ownFormations } from "#games/clans/rulebook/formations/members";
import { makeable } from "#games/clans/rulebook/production";
import { incomeOf } from "#games/clans/rulebook/treasury";
import { hexYields } from "#games/clans/rulebook/yields";
import { STANDING_ORDERS } from "#games/clans/state/entities";
import { checkInvariants } from "#games/clans/state/invariants";
import { glance, viewFrom } from "#games/clans/view/view";

/** Any order at all, mostly about things that are there. */
function whim(dice, view) {
  const any = (items) => pick(dice, items);
  const [unit, city] = [any(ownUnits(view)), any(view.ownCities)];
  const near = (thing) => (thing ? any(hexesWithin(view, thing.hex, randomInt(dice, 1, 4))) : 0);
  const [other, index] = [randomInt(dice, 0, 2), randomInt(dice, 0, 1)];
  const pledge = (seat) => ({
    gold: any([0, 0, 10, 80]),
    goldEachTurn: any([0, 0, 0, 3]),
    luxuries: [...new Set(view.clans[seat]?.market.wares)].filter(() => chance(dice, 0.2)),
    borders: chance(dice, 0.3),
    map: chance(dice, 0.1),
  });
  const ofUnit = [
    { type: "move", to: near(unit) },
    { type: "attack", target: near(unit) },
    { type: "setOrder", order: any([null, ...STANDING_ORDERS]) },
    { type: "patrol", waypoints: [near(unit), near(unit)] },
    { type: "link", partner: any(ownUnits(view))?.id },
    { type: any(["unlink", "setAutoJoin"]), autoJoin: chance(dice, 0.7) },
    { type: "work", job: any(JOB_IDS) },
    { type: "promote", promotion: any(PROMOTION_IDS) },
    { type: "equip", treasure: any([null, ...view.clan.treasures]) },
    { type: any(["found", "pillage", "upgrade"]) },
  ];
  const ofCity = [
    { type: "enqueue", item: city && any(makeable(view, city)), hex: near(city) },
    { type: any(["dequeue", "prioritise", "buy"]), index },
    { type: "setFocus", focus: any(FOCUS_IDS) },
    { type: "pin", hex: near(city), pinned: chance(dice, 0.6) },
    { type: "setGovernor", governed: chance(dice, 0.5) },
    { type: "shoot", target: near(city) },
    { type: "setRally", hex: any([null, near(city), near(city)]) },
    { type: "raze" },
  ];
  const formation = any(ownFormations(view));
  const point = formation && { hex: formation.point };
  const duties = [
    { kind: any(["wait", "defend"]) },
    { kind: "advance", goal: near(point) },
    { kind: "patrol", waypoints: [near(point), near(point)] },
  ];
  const ofFormation = [
    { type: "march", to: near(point) },
    { type: "assault", target: any(enemySoldiers(view))?.hex ?? near(point), manner: any(MANNERS) },
    { type: "setShape", shape: any(FORMATION_SHAPE_IDS) },
    chance(dice, 0.1) ? { type: "dissolve" } : { type: "setDuty", duty: any([null, ...duties]) },
  ];
  return any([
    ...ofFormation.map((order) => ({ ...order, formation: formation?.id })),
    ...ofUnit.map((order) => ({ ...order, unit: unit?.id })),
    ...ofCity.map((order) => ({ ...order, city: city?.id })),
    { type: "undo" },
    { type: "research", tech: any(TECH_IDS) },
    { type: "adopt", government: any(GOVERNMENT_IDS) },
    chance(dice, 0.1)
      ? { type: "declareWar", other }
      : { type: "offer", other, kind: any(["peace", "yield"]) },
    { type: any(["warn", "relent", "appease"]), other },
    {
      type: "offer",
      other,
      kind: any(["deal", "deal", "peace"]),
      terms: { gives: pledge(view.seat), takes: pledge(other) },
    },
    { type: "answer", other, accept: chance(dice, 0.5) },
  ]);
}

/** The same world, but for all that the seat cannot see. Its dice are other dice too. */
function withSecretsChanged(world, seat) {
  const twin = copyOf(world);
  const { sight } = twin.charts[seat];
  const swamp = codeOf({ ...BARE, biome: "marsh" });
  twin.hexes = twin.hexes.map((code, hex) => (sight[hex] ? code : swamp));
  const isSeen = (id) => world.units.some(({ hex, formation }) => formation === id && sight[hex]);
  twin.formations = twin.formations.filter(({ id }) => isSeen(id));
  twin.units = twin.units.filter(({ hex, formation }) =>
    formation === null ? sight[hex] : isSeen(formation),
  );
  for (const formation of twin.formations)
    if (formation.seat !== seat)
      Object.assign(formation, { duty: { kind: "advance", goal: 0 }, isForming: true });
  for (const unit of twin.units)
    if (unit.seat !== seat)
      Object.assign(unit, {
        order: "sleep",
        waypoints: [0],
        goal: 0,
        moves: 1,
        hurried: 1,
        autoJoin: !unit.autoJoin,
      });
  for (const city of twin.cities.filter((each) => each.seat !== seat)) {
    Object.assign(city, { queue: [], production: 77, food: 3, pinned: [], rally: 0 });
    if (!sight[city.hex]) Object.assign(city, { size: 30, health: 7 });
  }
  for (const clan of twin.clans)
    if (clan.seat !== seat) Object.assign(clan, { gold: 9999, science: 5, researchGoal: "aetherics" });
  twin.posts = twin.posts.filter(
    (post) => post.from === seat || post.to === seat || sight[carrierOf(post)?.hex ?? -1],
  );
  twin.pouches = [];
  twin.deals = twin.deals.filter(({ seats }) => seats.includes(seat));
  for (const { seats, sides } of twin.relations)
    if (!seats.includes(seat))
      for (const side of sides) Object.assign(side, { owes: 7, memories: [], warning: null });
  return Object.assign(twin, { dice: openStream("other", "dice"), lairs: [] });
}

function expectNoLeak(world, dice) {
  const { toMove: seat } = world;
  const [view, twin] = [viewFrom(world, seat), withSecretsChanged(world, seat)];
  expect(viewFrom(twin, seat)).toEqual(view);
  const firstChoice = (state) => BOTS.scripted.takeTurn({ view: viewFrom(state, seat) }).next().value;
  expect(firstChoice(twin)).toEqual(firstChoice(world));
  for (let tries = 0; tries < 10; tries++) {
    const command = game.parseCommand({ ...whim(dice, view), seat });
    if (command) expect(game.plan(twin, command).refusal).toEqual(game.plan(world, command).refusal);
  }
}

function expectCitizensAtWork(view) {
  for (const city of view.ownCities) {
    const { posts, growth } = cityLedger(view, city);
    const worked = posts.flatMap(({ hex }) => hex ?? []);
    expect([posts.length, new Set(worked).size]).toEqual([city.size, worked.length]);
    if (growth >= 0) continue;
    const idle = workableHexes(view, city).filter((hex) => !worked.includes(hex));
    const leanest = Math.min(
      ...posts.filter(({ hex }) => !city.pinned.includes(hex)).map(({ yields }) => yields.food),
    );
    expect(
      idle.filter((hex) => hexYields(view, hex).food > leanest),
      "a city starves beside food",
    ).toEqual([]);
  }
}

/** What the preview shows of the blows that a command would strike. */
function outcomesOf(view, { type, unit, formation, target, manner }, luck) {
  if (type === "assault") {
    const plan = assaultOn(view, ownFormation(view, formation), target, manner);
    return blowsOf(view, plan, luck).map(({ outcome }) => outcome);
  }
  const defender = type === "attack" && defenderAt(view, target);
  return defender && !isHelpless(defender)
    ? [outcomeOf(forecast(view, ownUnit(view, unit), defender), luck)]
    : [];
}

/** Returns a check to make once the command has been carried out. */
function foresee(world, command) {
  const view = viewFrom(world, command.seat);
  const ids = world.units.map(({ id, seat }) => ({ id, seat }));
  const [worst, best] = [LUCKS.worst, LUCKS.best].map((luck) => outcomesOf(view, command, luck));
  const isQuiet = command.type === "endTurn" && view.ownCities.every(({ queue }) => queue.length > 0);
  const hexes = world.hexes.slice();
  return (events) => {
    const notes = events.filter(({ type }) => type === "noted");
    const fights = events.filter(({ type }) => type === "fought");
    if (worst.length > 0) {
      // The first blow is bounded by itself, and a charge with the volley that went before it.
      const dealtBy = (outcomes) => sumBy(outcomes, ({ dealt }) => dealt);
      const lostBy = (fighters) => sumBy(fighters, ({ damage }) => damage);
      expect(lostBy(fights[0].defenders)).toSatisfy(
        (dealt) => dealt >= worst[0].dealt && dealt <= best[0].dealt,
      );
      expect(lostBy(fights[0].attackers)).toSatisfy(
        (taken) => taken >= best[0].taken - 1 && taken <= worst[0].taken + 1,
      );
      if (worst.length === best.length)
        expect(lostBy(fights.flatMap(({ defenders }) => defenders))).toSatisfy(
          (dealt) => dealt >= dealtBy(worst) && dealt <= dealtBy(best),
        );
    }
    for (const { id, seat } of ids.filter(
      (unit) => world.clans[unit.seat]?.alive && !world.units.some(({ id }) => id === unit.id),
    )) {
      const isAnnounced = notes.some(
        ({ note, seenFrom }) => seenFrom.includes(seat) && /unitLost|unitDisbanded|deserted/.test(note.type),
      );
      expect(isAnnounced || command.unit === id || command.type === "undo", `unit ${id} vanished`).toBe(true);
    }
    // Where nothing stirred as the turn ended, all that the ledgers showed is now stored or spent.
    const isRepaid = notes.some(({ note }) => note.type === "dealBroken");
    if (
      isQuiet &&
      !isRepaid &&
      !events.some(({ type }) => type === "stepped" || type === "fought") &&
      !world.result
    ) {
      expect(world.clans[command.seat].gold).toBe(Math.max(0, view.clan.gold + incomeOf(view).gold));
      for (const before of view.ownCities) {
        const after = world.cities.find(({ id }) => id === before.id);
        const fed = before.food + cityLedger(view, before).growth;
        expect(after.food).toBe(
          fed >= foodToGrow(before.size) ? fed - foodToGrow(before.size) : Math.max(0, fed),
        );
      }
    }
    if (world.clans[command.seat].player === "person") return;
    const flipped = [...hexes.keys()].filter((hex) => {
      const [was, is] = [groundOf(hexes[hex]), groundOf(world.hexes[hex])];
      return (
        was.owner === command.seat &&
        isImprovement(was.works) &&
        isImprovement(is.works) &&
        was.works !== is.works
      );
    });
    expect(flipped, "an automated worker replaced an improvement").toEqual([]);
  };
}

/** Seat 0 is a person, played by the scripted bot with a monkey at its elbow. Returns the run, and what was tried in it. */
export function playWatched(setup, lastTurn = Infinity) {
  const dice = openStream(setup.seed, "monkey");
  const world = game.start(setup);
  const run = new Run(game, world);
  /** Plays the same commands, but is often saved and loaded between them. */
  let twin = new Run(game, copyOf(world));
  const tally = { fights: 0, reloads: 0, whims: 0 };
  const order = run.order.bind(run);
  run.order = (input) => {
    const command = game.parseCommand(input);
    const check = command && world.begun && !run.consider(input).refusal && foresee(world, command);
    const refusal = order(input);
    expect(twin.order(input)).toEqual(refusal);
    const events = game.takeEvents(world);
    expect(game.takeEvents(twin.state)).toEqual(events);
    if (check) check(events);
    tally.fights += events.filter(({ type }) => type === "fought").length;
    if (!refusal) checkInvariants(world);
    if (chance(dice, 0.03)) {
      twin = new Run(game, game.unpack(JSON.parse(JSON.stringify(game.pack(twin.state)))));
      tally.reloads++;
    }
    return refusal;
  };
  const honest = (bot) => ({
    *takeTurn(senses) {
      for (const command of bot.takeTurn(senses)) {
        expect(senses.consider(command).refusal, JSON.stringify(command)).toBeNull();
        yield command;
      }
    },
  });

  while (!world.result && world.turn <= lastTurn) {
    const { toMove: seat, turn } = world;
    const { player } = world.clans[seat];
    if (world.begun && turn % 5 === 0) {
      const hash = run.hash();
      expectNoLeak(world, dice);
      expectCitizensAtWork(glance(world, seat));
      expect(run.hash(), "looking changed something").toBe(hash);
    }
    for (let tries = 0; player === "person" && turn > 1 && tries < 6 && world.toMove === seat; tries++)
      if (!run.order({ ...whim(dice, glance(world, seat)), seat })) tally.whims++;
    if (!world.result && world.toMove === seat) playTurn(run, honest(BOTS[player] ?? BOTS.scripted));
  }
  expect(twin.hash()).toBe(run.hash());

  const playback = new Playback(game, JSON.parse(JSON.stringify(run.toReplay())));
  while (!playback.done) playback.step();
  expect(playback.divergence).toBeNull();
  return { world, tally };
}
