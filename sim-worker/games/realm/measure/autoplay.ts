import type { Autoplay } from "#engine/bot";
import { BOTS } from "../bots/bot";
import type { RealmTypes } from "../types";
import { RealmObserver } from "./observer";
import * as campaign from "./campaign";
import * as firstRun from "./first-run";
import { inParts } from "#engine/balance";
import { seconds } from "../content/time";
import { standingAfter } from "../systems/destinations";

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
  campaign: {
    stop: "ending",
    isOver: (realm) => standingAfter(realm).ended,
    lineOf: ({ region, errand, tick, beacon, storyFragments }) => ({
      region,
      errand: errand.kind,
      seconds: seconds(tick),
      beaconTries: beacon.tries,
      storyFragments,
    }),
  },
  balance: inParts({ campaign, "first-run": firstRun }),
};
