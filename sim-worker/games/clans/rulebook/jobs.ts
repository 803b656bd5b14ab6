// What a worker can do to a hex, and where a founder can settle.
import { type Hex, hexDistance } from "#core/hex";
import { CITY } from "../content/cities";
import { type Ground, isFirm, isImprovement } from "../content/ground";
import { IMPROVEMENTS, type ImprovementId, JOB_IDS, type JobId, PILLAGE } from "../content/improvements";
import type { StandingImprovement } from "../content/land";
import { RESOURCES } from "../content/resources";
import type { ClansView } from "../view/types";
import { statOf } from "./effects";
import { groundAt, suitsAny } from "./ground";
import { type Refusal, firstRefusal, lacksTech } from "./refusals";

export function jobTurns(view: ClansView, job: JobId): number {
  const usual = job === "repair" ? PILLAGE.repairTurns : IMPROVEMENTS[job].turns;
  return Math.max(1, Math.round((usual * 100) / (100 + statOf(view, "workSpeed"))));
}

/** What runs across a hex, whatever stands there. A city has them all. */
const WAYS = ["wire", "postRoad", "road"] as const;

function groundRefusal(view: ClansView, hex: Hex, id: ImprovementId): Refusal | null {
  const ground = groundAt(view, hex);
  const { works, resource } = ground;
  const { on, leaves } = IMPROVEMENTS[id];
  const way = WAYS.find((each) => leaves?.[each]);
  if (way) return firstRefusal((ground[way] || works === "city") && "alreadyDone");
  const isCalledFor = resource !== null && RESOURCES[resource].improvement === id;
  return firstRefusal(
    works !== null && (!isImprovement(works) || leaves?.forest === true) && "builtOn",
    works === id && "alreadyDone",
    !isCalledFor && !suitsAny(view, hex, on) && "badGround",
  );
}

export function jobRefusal(view: ClansView, hex: Hex, job: JobId): Refusal | null {
  const ground = groundAt(view, hex);
  const { owner } = ground;
  const isAllowedAbroad = job === "repair" || IMPROVEMENTS[job].abroad;
  const trespass = firstRefusal(
    !isFirm(ground) && "badGround",
    owner !== null && owner !== view.seat && "foreignLand",
    owner === null && !isAllowedAbroad && "notOwnLand",
  );
  if (job === "repair") return trespass ?? firstRefusal(!ground.pillaged && "alreadyDone");
  return trespass ?? groundRefusal(view, hex, job) ?? lacksTech(view.clan, IMPROVEMENTS[job].tech);
}

export function jobsAt(view: ClansView, hex: Hex): JobId[] {
  return JOB_IDS.filter((job) => jobRefusal(view, hex, job) === null);
}

/** What the job changes. An improvement that needs a forest goes with the forest. */
export function groundAfter(job: JobId, { works }: Ground): Partial<Ground> {
  if (job === "repair") return { pillaged: false };
  const { leaves } = IMPROVEMENTS[job];
  if (!leaves) return { works: job as StandingImprovement, pillaged: false };
  const needsForest = isImprovement(works) && IMPROVEMENTS[works].on.some(({ forest }) => forest);
  return leaves.forest === false && needsForest ? { ...leaves, works: null, pillaged: false } : leaves;
}

export function foundingRefusal(view: ClansView, hex: Hex): Refusal | null {
  const ground = groundAt(view, hex);
  const { spacing } = CITY;
  return firstRefusal(
    !isFirm(ground) && "badGround",
    view.cities.some((city) => hexDistance(view, city.hex, hex) < spacing) && { reason: "tooNear", spacing },
    ground.owner !== null && "foreignLand",
    ground.works !== null && !isImprovement(ground.works) && "builtOn",
  );
}
