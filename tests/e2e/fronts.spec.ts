// A wave and the surge, met by real clicks. A bot plays up to each, so that a change of balance moves no fixture.
import { loadSession } from "#cli/files";
import { type Tile, distance, tilesWhere } from "#core/grid";
import { leastBy } from "#core/maths";
import { letBotPlay } from "#engine/bot";
import { SUB_UNITS } from "#games/realm/content/currencies";
import { FLARE } from "#games/realm/content/fronts";
import { TICKS_PER_SECOND } from "#games/realm/content/time";
import type { Realm } from "#games/realm/state/realm";
import { standingAt } from "#games/realm/systems/entities";
import type { FrontView, RealmView } from "#games/realm/view/types";
import { Session } from "#runtime/session";
import { isCharted, isHeld } from "#screens/realm/lookups";
import { AUTOPLAY } from "../support/autoplay";
import { Fingers } from "./input/fingers";
import { stepUntilSaid } from "./input/opening";
import { FakePad } from "./input/pad";
import { type Game, VETERAN, expect, test } from "./support";

/** So much that a party which is in the right place wins. One that is left alone must still lose. */
const TRAINING = 100;
const SECOND = TICKS_PER_SECOND;
/** For play that needs no quick hand. It multiplies the speed on the top bar. */
const BRISK = { ...VETERAN, gameSpeed: 2 };

const viewOf = ({ run }: Session) => run.rules.view(run.state) as RealmView;
const newSession = () => Session.create("Fronts", "realm", { seed: "fronts" });

function playUntil(session: Session, isReached: (realm: Realm) => boolean) {
  const { bots, defaultBot } = AUTOPLAY.realm;
  letBotPlay(session.run, bots[defaultBot], { until: isReached });
}

/** Lets the bot play until it lights the beacon, and takes that back. */
function playToBeacon(session: Session) {
  playUntil(session, ({ beacon }) => beacon.state === "surge");
  const realm = session.run.state as Realm;
  Object.assign(realm.beacon, { state: "unlit", until: 0, toCome: [] });
  realm.fronts = [];
}

/** The party is trained, has no orders and no choice to make, and waits at `post`. */
function withIdleParty(session: Session, post: Tile) {
  const { run } = session;
  const realm = run.state as Realm;
  while (run.order({ type: "declineRelics" }) === null);
  for (const unit of realm.cartographers) {
    run.order({ type: "halt", unit: unit.id });
    Object.assign(unit, { stride: standingAt(realm, post), path: [] });
  }
  realm.upgrades.combatTraining = TRAINING;
  realm.waves.spoils = [];
  return Session.resume(session.toKingdom());
}

/** Held ground within a short run of the camp, and as far as can be from where the fronts will pass. */
function outOfTheWay(view: RealmView) {
  const paths = view.beacon.approaches.flatMap(({ path }) => path);
  const near = tilesWhere(view, (tile) => isHeld(view, tile) && distance(view, tile, view.camp) < 12);
  return leastBy(near, (tile) => -Math.min(...paths.map((step) => distance(view, step, tile))))!;
}

async function hurry(game: Game) {
  for (const times of ["1", "2"]) {
    const button = game.button(`Speed: ×${times}`);
    if (await button.isVisible()) await button.click();
  }
}

/** Musters the party on the front's path, a few steps short of its goal. The post must be in view. */
async function muster(game: Game, front: FrontView) {
  const view = await game.view();
  const post = front.path.slice(-3).find((tile) => isCharted(view, tile))!;
  await game.page.locator("[data-tool=muster]").click();
  await expect.poll(() => game.canClick(post)).toBe(true);
  await game.clickTile(post);
}

async function lightBeacon(game: Game) {
  await game.continue();
  await game.button("Light the beacon").click();
  await expect(game.dialog("The beacon")).toContainText("Where they will come from");
  await game.button("Light it").click();
  await expect(game.page.getByRole("meter", { name: "The beacon’s flame" })).toBeVisible();
}

/** Plays the surge out at speed. Each front that is announced slows the game again. */
async function throughSurge(game: Game, act: (view: RealmView) => unknown = () => {}) {
  for (;;) {
    await hurry(game);
    const { tick } = await game.view();
    const view = await game.until((now) => now.tick >= tick + SECOND || now.phase !== "playing");
    if (view.beacon.state !== "surge") return view;
    await act(view);
  }
}

/** A second before the first wave is announced, with Gold for flares. */
async function beforeFirstWave() {
  const session = await newSession();
  playUntil(session, ({ tick, waves }) => tick >= waves.nextAt - SECOND);
  (session.run.state as Realm).purse.gold += 10 * FLARE.gold * SUB_UNITS;
  return (await withIdleParty(session, viewOf(session).camp)).save();
}

test("a wave pauses the game, is held off by a mustered party, and pays its spoils", async ({ launch }) => {
  const game = await launch({ save: await beforeFirstWave(), settings: { ...BRISK, pauseAtWaves: true } });
  await game.continue();

  await game.button(/^A wave comes for/).click();
  const { fronts, cartographers } = await game.stillView();
  await muster(game, fronts[0]!);
  await expect(
    game.page.getByLabel(`Cartographers standing against it: ${cartographers.length}`),
  ).toBeVisible();
  await expect(game.page.getByText("They should hold it.")).toBeVisible();
  await game.page.keyboard.press("z");
  await game.until((view) => view.fronts[0]!.defenders < cartographers.length);
  await game.button("Send everyone").click();
  await game.until((view) => view.fronts[0]!.defenders === cartographers.length);

  await game.button("Resume").click();
  await hurry(game);
  const { waves } = await game.until((view) => view.waves.held + view.waves.lost > 0);
  expect(waves).toMatchObject({ held: 1, lost: 0 });
  await game.page.locator("[data-spoil]").first().click();
  await game.until((view) => view.waves.spoils.length === 0);
});

/** Each musters the party, and then throws a flare, with the wave announced and the game paused. */
const DEVICES: Record<string, (game: Game) => Promise<Record<"muster" | "flare", () => Promise<unknown>>>> = {
  async keyboard(game) {
    const { keyboard } = game.page;
    const use = (key: string, said: RegExp) => async () => {
      await keyboard.press(key);
      await stepUntilSaid(game, said, () => keyboard.press("e"));
      await keyboard.press("Enter");
    };
    return { muster: use("p", /Muster/), flare: use("r", /flare/) };
  },
  async gamepad(game) {
    const pad = await FakePad.plugInto(game.page);
    const use = (presses: number, said: RegExp) => async () => {
      await pad.press(...Array<"x">(presses).fill("x"));
      await stepUntilSaid(game, said, () => pad.press("rb"));
      await pad.press("a");
    };
    return { muster: use(2, /Muster/), flare: use(1, /flare/) };
  },
  async touch(game) {
    const fingers = await Fingers.on(game.page);
    const takeUp = async (tool: string) => {
      const { x, y, width, height } = (await game.page.locator(`[data-tool=${tool}]`).boundingBox())!;
      await fingers.tap({ x: x + width / 2, y: y + height / 2 });
      await expect(game.page.locator(`[data-tool=${tool}]`)).toHaveAttribute("aria-pressed", "true");
    };
    const tapCamp = async () => fingers.tap(await game.pointOf((await game.view()).camp));
    return {
      muster: () => takeUp("muster").then(tapCamp),
      async flare() {
        await takeUp("flare");
        // A first tap only shows what the flare would do.
        await expect(async () => {
          await tapCamp();
          await game.until(({ flares }) => flares.length > 0, 1000);
        }).toPass();
      },
    };
  },
};

for (const [name, takeUp] of Object.entries(DEVICES)) {
  test(`a wave is answered by ${name} alone`, async ({ launch }) => {
    const game = await launch({
      save: await beforeFirstWave(),
      settings: { ...VETERAN, pauseAtWaves: true },
    });
    await game.continue();
    await game.until(({ fronts }) => fronts.length > 0);
    await game.stillView();
    const device = await takeUp(game);
    await device.muster();
    await game.until(({ fronts, cartographers }) => fronts[0]!.defenders === cartographers.length);
    await device.flare();
    await game.until(({ flares }) => flares.length === 1);
  });
}

test("the surge is lost by doing nothing, and then won by meeting its fronts @long", async ({ launch }) => {
  test.slow();
  const readied = async (session: Session) => {
    playToBeacon(session);
    const unlit = await Session.resume(session.toKingdom());
    return withIdleParty(unlit, outOfTheWay(viewOf(unlit)));
  };
  const idle = await launch({ save: (await readied(await newSession())).save(), settings: BRISK });
  await lightBeacon(idle);
  expect((await throughSurge(idle)).beacon).toMatchObject({ state: "unlit", failures: 1 });
  await expect(idle.button(/^Light the beacon/)).toContainText(/\d:\d\d/);
  await idle.quit();

  // The bot mends the realm during the wait. Left alone, this second surge would be lost too.
  const mended = await readied(await loadSession(idle.files("saves")[0]!));
  const save = mended.save();
  mended.run.order({ type: "lightBeacon" });
  while ((mended.run.state as Realm).beacon.state === "surge") mended.run.step();
  expect(viewOf(mended).beacon.failures).toBe(2);

  const game = await launch({ save });
  await lightBeacon(game);
  await game.page.keyboard.press("Home");
  const { beacon } = await throughSurge(game, async ({ fronts }) => {
    const next = leastBy(fronts, ({ arrivesAt }) => arrivesAt ?? 0);
    if (next && fronts.every(({ defenders }) => defenders === 0)) await muster(game, next);
  });
  expect(beacon).toMatchObject({ state: "held", failures: 1 });
  await expect(game.button("Ascend")).toBeVisible();
});
