// Getting soldiers to their posts alive, and together.
import { hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import { FORMATION } from "../content/formations";
import { ownUnit } from "../rulebook/board";
import { canAutoJoin } from "../rulebook/formations/linking";
import { fellowsOf } from "../rulebook/formations/members";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { manoeuvre } from "./manoeuvres";
import { type Orders, type Senses, attempt, eachUnit } from "./orders";
import { type Post, postsFor } from "./posts";
import { meanHealthOf, temperIn } from "./stakes";
import { RESTING_HEALTH, nextStand } from "./stands";

/** Those with one post who are this near each other link on the way. */
const GATHERS_FROM = 4;
/** A member who is this much nearer death than the rest would die of its share of their wounds. */
const WORSE_HURT = 25;

type Posts = Map<number, Post>;

function mustLeave(view: ClansView, unit: Unit, posts: Posts): boolean {
  const isFailing =
    unit.health < Math.min(temperIn(view).retreatHealth, meanHealthOf(fellowsOf(view, unit)) - WORSE_HURT);
  return unit.formation !== null && (posts.get(unit.id)?.distance === 0 || (isFailing && unit.moves > 0));
}

/** The post of a soldier and all who are linked to it, or else a place beside others who have gone ahead to it. */
function commonPost(view: ClansView, unit: Unit, posts: Posts, gone: Set<number>): Post {
  const fellows = fellowsOf(view, unit);
  const post = leastBy(
    fellows.flatMap(({ id }) => posts.get(id) ?? []),
    ({ distance }) => distance,
  )!;
  if (post.distance === 0 || post.isPressing) return post;
  const far = ({ hex }: Unit): number => Math.min(...fellows.map((each) => hexDistance(view, each.hex, hex)));
  const hosts = [...gone].flatMap((id) => {
    const [other, theirs] = [ownUnit(view, id), posts.get(id)];
    const isAlike = other && theirs?.hex === post.hex && theirs.distance > 0 && far(other) <= GATHERS_FROM;
    return isAlike && fellowsOf(view, other).length + fellows.length <= FORMATION.mostMembers ? other : [];
  });
  const host = leastBy(hosts, far);
  return host ? { hex: host.hex, distance: 1 } : post;
}

function* walk(senses: Senses, id: number, post: Post): Orders {
  const { health, hex } = ownUnit(senses.view, id)!;
  if (health < RESTING_HEALTH) yield* attempt(senses, { type: "pillage", unit: id });
  const unit = ownUnit(senses.view, id)!;
  const to = unit.moves > 0 ? nextStand(senses.view, unit, post) : hex;
  if (to !== hex) yield { type: "move", unit: id, to };
}

/** Those who leave a formation go first, and then the foremost, so as not to stand in the others' way. */
export function* march(senses: Senses, campaign: Campaign | undefined): Orders {
  const start = senses.view;
  const posts = postsFor(start, campaign);
  const gone = new Set<number>();
  for (const { id } of eachUnit(senses, (each) => posts.has(each.id) && mustLeave(start, each, posts))) {
    yield* walk(senses, id, posts.get(id)!);
    yield* attempt(senses, { type: "unlink", unit: id });
    gone.add(id);
  }
  const far = ([id, { hex }]: [number, Post]): number => hexDistance(start, ownUnit(start, id)!.hex, hex);
  for (const [id] of [...posts].sort((a, b) => far(a) - far(b))) {
    const { view } = senses;
    const unit = gone.has(id) ? undefined : ownUnit(view, id);
    if (!unit) continue;
    const post = commonPost(view, unit, posts, gone);
    const isTogether = unit.formation !== null && (yield* manoeuvre(senses, unit.formation, post));
    for (const fellow of fellowsOf(view, unit)) {
      if (!isTogether) yield* walk(senses, fellow.id, post);
      gone.add(fellow.id);
    }
  }
  for (const { id } of eachUnit(senses, ({ kind, autoJoin }) => !autoJoin && canAutoJoin(kind)))
    yield { type: "setAutoJoin", unit: id, autoJoin: true };
}
