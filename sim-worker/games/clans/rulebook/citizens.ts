// Which hexes a city's citizens work. It is worked out afresh whenever it is wanted, so it cannot go stale.
import { type Hex, hexDistance, hexNeighbours } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { CITY, FOCUSES } from "../content/cities";
import { RESOURCES } from "../content/resources";
import { type Yields, weigh } from "../content/yields";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { isEnemy, soldierAt } from "./board";
import { groundAt, naturalYields } from "./ground";
import { hexYields, isWorkable } from "./yields";

/** A citizen's place. A crafter has no hex. */
export interface Post {
  hex: Hex | null;
  yields: Readonly<Yields>;
}

const CRAFTER: Post = { hex: null, yields: { food: 0, science: 0, culture: 0, ...CITY.crafter } };

/** An enemy soldier keeps citizens off the hex that it stands on. */
function isBlockaded(view: ClansView, hex: Hex): boolean {
  const soldier = soldierAt(view, hex);
  return soldier !== undefined && isEnemy(view, soldier.seat);
}

export function workableHexes(view: ClansView, city: City): Hex[] {
  return city.hexes.filter((hex) => isWorkable(groundAt(view, hex)) && !isBlockaded(view, hex));
}

function bestFirst(posts: Post[], weights: Yields): Post[] {
  return posts
    .map((post) => ({ post, worth: weigh(post.yields, weights) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ post }) => post);
}

/**
 * One post for each citizen: the pinned hexes, and then the best by the city's focus. If that would leave them with less
 * than `foodNeeded`, the others give up their posts for food, for as long as that helps.
 */
export function postsOf(view: ClansView, city: City, foodNeeded: number): Post[] {
  const weights = FOCUSES[city.focus];
  const open = workableHexes(view, city).map((hex): Post => ({ hex, yields: hexYields(view, hex) }));
  const pinned = open.filter(({ hex }) => city.pinned.includes(hex!)).slice(0, city.size);
  const spare = bestFirst(
    [...open.filter((post) => !pinned.includes(post)), ...Array<Post>(city.size).fill(CRAFTER)],
    weights,
  );
  const chosen = spare.splice(0, city.size - pinned.length);

  let food = sumBy([...pinned, ...chosen], ({ yields }) => yields.food);
  while (food < foodNeeded && chosen.length > 0) {
    const leaving = chosen.reduce((least, post) => (post.yields.food <= least.yields.food ? post : least));
    const taking = leastBy(spare, ({ yields }) => -yields.food);
    if (!taking || taking.yields.food <= leaving.yields.food) break;
    food += taking.yields.food - leaving.yields.food;
    chosen[chosen.lastIndexOf(leaving)] = spare.splice(spare.indexOf(taking), 1)[0]!;
  }
  return [...pinned, ...chosen];
}

/** In points of worth, as `FOCUSES.balanced` weighs yields. */
const CLAIM_WORTH = { perHexOut: -9, bonus: 4, luxury: 16, strategic: 12 };

export function isClaimable(view: ClansView, hex: Hex): boolean {
  const { owner, works } = groundAt(view, hex);
  return owner === null && works !== "lair" && works !== "village";
}

/** The hex that the city's culture will win next. */
export function nextClaim(view: ClansView, city: City): Hex | undefined {
  const border = new Set(city.hexes.flatMap((hex) => hexNeighbours(view, hex)));
  return leastBy(border, (hex) => {
    const far = hexDistance(view, city.hex, hex);
    if (far > CITY.reach || !isClaimable(view, hex)) return Infinity;
    const ground = groundAt(view, hex);
    const riches = ground.resource ? CLAIM_WORTH[RESOURCES[ground.resource].kind] : 0;
    return -(weigh(naturalYields(ground), FOCUSES.balanced) + riches + far * CLAIM_WORTH.perHexOut);
  });
}
