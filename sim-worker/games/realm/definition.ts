import { copyOf } from "#core/copy";
import { tileCount } from "#core/grid";
import { keysOf, recordOf } from "#core/objects";
import { z } from "#core/zod";
import type { GameDefinition } from "#kingdom/definition";
import { packMap } from "./archive/codec";
import { mapOf } from "./archive/from-view";
import { claimBoons } from "./commands/boons";
import { plan } from "./commands/plan";
import { commandSchema } from "./commands/schema";
import type { RealmProfile } from "./content/profile";
import { TICKS_PER_SECOND } from "./content/time";
import { reportOn } from "./reports/reports";
import { derive } from "./state/derive";
import { checkHeadroom, checkInvariants } from "./state/invariants";
import { MIGRATIONS } from "./state/migrations";
import { type Realm, savedRealmSchema } from "./state/realm";
import { nextSetup, settle, setupFor, startRealm } from "./state/start";
import { chartedShare, isAtFord } from "./systems/land";
import { step } from "./systems/step";
import type { RealmTypes } from "./types";
import { VERSIONS } from "./versions";
import { viewAscension } from "./view/ending";
import { thumbnailOf } from "./view/thumbnail";
import { sceneryOf, viewRealm } from "./view/view";

const SAVED_KEYS = keysOf(savedRealmSchema.shape);
const OUTCOMES = { playing: "unfinished", ascended: "won", defeated: "lost" } as const;

export const realmGame: GameDefinition<RealmTypes, RealmProfile> = {
  id: "realm",
  ...VERSIONS,
  migrations: MIGRATIONS,
  ticksPerSecond: TICKS_PER_SECOND,

  start: startRealm,
  parseCommand: (input) => commandSchema.safeParse(input).data,
  plan,
  step,
  takeEvents: (realm) => realm.outbox.splice(0),
  view: viewRealm,
  scenery: sceneryOf,
  report: reportOn,

  pack(realm) {
    checkInvariants(realm);
    return z.encode(savedRealmSchema, realm);
  },
  freeze(realm) {
    const present = SAVED_KEYS.filter((key) => key in realm);
    return { ...realm, ...recordOf(present, (key) => copyOf(realm[key])) } as Realm;
  },
  unpack(packed) {
    const saved = savedRealmSchema.parse(packed);
    checkInvariants(saved);
    checkHeadroom(saved);
    return derive(saved);
  },

  settle,
  finishedMap(realm) {
    if (realm.phase !== "ascended") return null;
    return { run: realm.ascensions + 1, pack: () => packMap(mapOf(viewRealm(realm), realm.land.chartedAt)) };
  },
  catchUp: claimBoons,
  sequel: nextSetup,
  summarise: (realm) => ({
    place: isAtFord(realm) ? "wrensFord" : realm.region,
    progress: chartedShare(realm),
    map: thumbnailOf(viewRealm(realm)),
    ...(realm.daily !== null && realm.phase === "playing" && { daily: realm.daily }),
  }),
  setupOf: (realm) => ({
    ...setupFor({ ...realm, errand: realm.errand.kind }),
    ...(realm.daily !== null && { daily: realm.daily }),
  }),
  resultOf(realm) {
    const { phase, charted, held, tally, boons } = realm;
    const { cp } = viewAscension(realm);
    const ruins = tally.ruinsInvestigated;
    const scores = { tiles: tileCount(realm), charted, held, ruins, cp, boons: boons.length };
    return { outcome: OUTCOMES[phase], scores };
  },
};
