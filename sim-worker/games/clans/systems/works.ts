// Workers' jobs, and soldiers' undoing of them.
import { IMPROVEMENTS, type JobId, PILLAGE } from "../content/improvements";
import type { StandingImprovement } from "../content/land";
import { MOVE } from "../content/war";
import { cityOwning } from "../rulebook/board";
import { groundAt } from "../rulebook/ground";
import { groundAfter, jobRefusal, jobTurns } from "../rulebook/jobs";
import { healed } from "../rulebook/rest";
import type { Unit } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { tell } from "./news";
import { changeGround } from "./sight";

/** Setting it to the job that it is already at loses nothing. */
export function startJob(world: World, worker: Unit, id: JobId): void {
  worker.goal = null;
  if (worker.job?.id !== id) worker.job = { id, turnsLeft: jobTurns(glance(world, worker.seat), id) };
}

/** A turn's work, for a worker who has any moves left to do it with. */
export function labour(world: World, worker: Unit): void {
  const { job, hex, seat, moves } = worker;
  if (!job || moves === 0) return;
  worker.moves = 0;
  if (--job.turnsLeft > 0) return;
  worker.job = null;
  const view = glance(world, seat);
  if (jobRefusal(view, hex, job.id))
    return tell(world, seat, { type: "unitHalted", subject: "units.worker" }, hex);
  changeGround(world, hex, groundAfter(job.id, groundAt(world, hex)));
  const city = cityOwning(view, hex);
  if (city && job.id !== "repair") city.production += IMPROVEMENTS[job.id].production ?? 0;
}

export function pillage(world: World, unit: Unit): void {
  const { seat, hex } = unit;
  const { owner, works } = groundAt(world, hex);
  const clan = world.clans[seat];
  if (clan) clan.gold += PILLAGE.gold;
  unit.health = healed(unit, PILLAGE.healing);
  unit.moves = Math.max(0, unit.moves - MOVE.open);
  changeGround(world, hex, { pillaged: true });
  tell(
    world,
    [seat, owner!],
    { type: "pillaged", subject: `improvements.${works as StandingImprovement}`, seat },
    hex,
  );
}
