import type { Autoplay } from "#engine/bot";
import { BOTS } from "../bots/bot";
import type { RealmTypes } from "../types";
import { RealmObserver } from "./observer";
import { jobsFor, judge } from "./targets";

export const realmAutoplay: Autoplay<RealmTypes> = {
  bots: BOTS,
  defaultBot: "balanced",
  giveUpMinutes: 120,
  reachedGoal: (realm) => realm.beacon.state === "held",
  stops: {
    beacon: { isReached: ({ beacon }) => beacon.state === "surge" },
    surge: { isReached: ({ beacon }) => beacon.failures > 0 },
  },
  hasEnded: (realm) => realm.phase !== "playing",
  watch: () => new RealmObserver(),
  balance: { jobsFor, judge },
};
