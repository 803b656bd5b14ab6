import { TAIL } from "../content/gecko";
import { ticks } from "../content/time";
import type { Scene } from "./scene";

export function dropTail({ attempt, outbox }: Scene): void {
  const { gecko } = attempt;
  attempt.decoy = { at: gecko.at, until: attempt.ticks + ticks(TAIL.lureSeconds) };
  gecko.tailBackAt = attempt.ticks + ticks(TAIL.regrowSeconds);
  outbox.push({ type: "tailDropped", at: gecko.at });
}

export function growTail({ attempt, outbox }: Scene): void {
  if (attempt.decoy && attempt.ticks >= attempt.decoy.until) attempt.decoy = null;
  if (attempt.ticks === attempt.gecko.tailBackAt) outbox.push({ type: "tailGrown" });
}
