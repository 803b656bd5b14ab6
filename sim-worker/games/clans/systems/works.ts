// Workers' jobs, and soldiers' undoing of them.
import { IMPROVEMENTS, type JobId, PILLAGE } from "../content/improvements";
import { MOVE } from "../content/war";
import { cityOwning } from "../rulebook/board";
import { groundAt } from "../rulebook/ground";
import { groundAfter, jobRefusal, jobTurns } from "../rulebook/jobs";
import { spoilsAt } from "../rulebook/pillage";
import { healed } from "../rulebook/rest";
import type { Unit } from "../state/entities";
import type { World } from "../state/world";
import { boardOf, glance } from "../view/view";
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

/** Only an improvement on an enemy's land has anything to carry off, so a clan gains nothing by wrecking its own. */
export function pillage(world: World, unit: Unit): void {
  const { seat, hex } = unit;
  const { owner, pillaged } = groundAt(world, hex);
  const spoil = spoilsAt(boardOf(world, seat), hex)[0]!;
  const isStanding = spoil !== "telegraphLine";
  if (isStanding && owner !== null) {
    const clan = world.clans[seat];
    if (clan) clan.gold += PILLAGE.gold;
    unit.health = healed(unit, PILLAGE.healing);
  }
  unit.moves = Math.max(0, unit.moves - MOVE.open);
  changeGround(world, hex, { pillaged: pillaged || isStanding, wire: false });
  tell(world, [seat, owner ?? seat], { type: "pillaged", subject: `improvements.${spoil}`, seat }, hex);
}
