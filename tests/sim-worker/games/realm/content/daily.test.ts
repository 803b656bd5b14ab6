import { expect, test } from "vitest";
import { hashState } from "#engine/hash";
import { newProfile } from "#games/catalogue";
import { dailyOn } from "#games/realm/content/daily";
import { SHAPE_IDS } from "#games/realm/content/shapes";
import { realmGame } from "#games/realm/definition";

const DAYS = Array.from({ length: 800 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)));
const dateOf = (day: Date) => day.toISOString().slice(0, 10);

test("a daily is the same run whatever else was asked for, and whatever the player has earned", () => {
  const daily = "2027-03-14";
  const veteran = {
    ...newProfile(),
    ascensions: 9,
    cartographyPoints: 5e6,
    influence: 4e5,
    upgrades: { fogWards: 3 },
    storyFragments: 20,
  };
  const runs = [
    realmGame.start({ seed: "mine", daily }, newProfile()),
    realmGame.start({ seed: "yours", difficulty: "easy", shape: "valley", daily }, veteran),
    realmGame.start({ seed: "mine", daily: "2027-03-15" }, newProfile()),
  ];
  const [newcomers, veterans, tomorrows] = runs.map((run) => hashState(realmGame, run));
  expect(veterans).toBe(newcomers);
  expect(tomorrows).not.toBe(newcomers);
  expect(realmGame.view(runs[1]!)).toMatchObject({ ...dailyOn(daily), daily, ascensions: 0 });
});

test("weekends are hard and shapes take turns, across months, years and a leap day", () => {
  const dailies = DAYS.map((day) => dailyOn(dateOf(day)));
  expect(dailies.map(({ difficulty }) => difficulty)).toEqual(
    DAYS.map((day) => (day.getUTCDay() % 6 === 0 ? "hard" : "normal")),
  );
  const first = SHAPE_IDS.indexOf(dailies[0]!.shape);
  expect(dailies.map(({ shape }) => shape)).toEqual(
    DAYS.map((_, day) => SHAPE_IDS[(first + day) % SHAPE_IDS.length]),
  );
});

test("the run after a daily is an ordinary one, from the Great Map", () => {
  const run = realmGame.start({ seed: "", daily: "2027-03-14" }, newProfile());
  const next = realmGame.sequel({ ...run, phase: "ascended" });
  expect(next).toMatchObject({
    seed: "daily 2027-03-14 #2",
    region: "crimsonPeaks",
    difficulty: run.difficulty,
  });
  expect(next).not.toHaveProperty("daily");
});
