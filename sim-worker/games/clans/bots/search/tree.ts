// Monte Carlo tree search, steered by priors (PUCT). A node is a sequence of options, whichever world it was tried in.
import { leastBy } from "#core/maths";

export interface Problem<World> {
  /** For each option. They sum to 1. */
  priors: readonly number[];
  /** Guesses at what is hidden. Each iteration takes the next. */
  worlds: readonly World[];
  /** How many options follow one another in the tree, at most. */
  depth: number;
  /** The world as it would be a while later. The one given is left alone. */
  after(world: World, option: number): World;
  /** What the world is worth, once habit has played it on from so many steps in. */
  valueOf(world: World, steps: number): number;
}

export interface Budget {
  iterations: number;
  /** How long the priors hold out, against the spread between the best and the worst that has been found. */
  exploration: number;
  hasTime(): boolean;
}

export interface Finding {
  visits: number;
  /** The mean, over the worlds. */
  value: number;
}

interface Node {
  visits: number;
  /** The sum of what was gained over habit in the same world, so that a lucky world flatters no option. */
  gains: number;
  children: (Node | undefined)[];
}

const newNode = (): Node => ({ visits: 0, gains: 0, children: [] });

function meanGain({ visits, gains }: Node): number {
  return visits === 0 ? 0 : gains / visits;
}

/** An option that has not been tried is taken to be as good as its parent. */
function select(node: Node, priors: readonly number[], exploration: number): number {
  const spur = exploration * Math.sqrt(node.visits + 1);
  return leastBy(priors.keys(), (option) => {
    const child = node.children[option];
    return -(meanGain(child ?? node) + (spur * priors[option]!) / (1 + (child?.visits ?? 0)));
  })!;
}

/** One finding for each option. Whatever the time, there is one iteration. */
export function searchTree<World>(problem: Problem<World>, budget: Budget): Finding[] {
  const { priors, worlds, depth } = problem;
  const habits = worlds.map((world) => problem.valueOf(world, 0));
  const root = newNode();
  let [worst, best] = [0, Number.EPSILON];
  do {
    const guess = root.visits % worlds.length;
    let world: World = worlds[guess]!;
    const path = [root];
    for (let node = root; path.length <= depth && (node === root || node.visits > 0);) {
      const option = select(node, priors, budget.exploration * (best - worst));
      world = problem.after(world, option);
      path.push((node = node.children[option] ??= newNode()));
    }
    const gain = problem.valueOf(world, path.length - 1) - habits[guess]!;
    [worst, best] = [Math.min(worst, gain), Math.max(best, gain)];
    for (const node of path) {
      node.visits++;
      node.gains += gain;
    }
  } while (root.visits < budget.iterations && budget.hasTime());

  const habit = habits.reduce((sum, value) => sum + value) / habits.length;
  return priors.map((_, option) => {
    const child = root.children[option] ?? newNode();
    return { visits: child.visits, value: habit + meanGain(child) };
  });
}
