import { expect } from "vitest";
import { openStream } from "../../../../sim-worker/engine/random";
import { Run } from "../../../../sim-worker/engine/run";
import type { Command } from "../../../../sim-worker/games/atlas/commands/schema";
import { PARTS } from "../../../../sim-worker/games/atlas/content/anatomy";
import { atlasGame } from "../../../../sim-worker/games/atlas/definition";
import { fullRanking, solveFrom } from "../../../../sim-worker/games/atlas/puzzles/solver";
import type { AtlasTypes } from "../../../../sim-worker/games/atlas/types";
import { newProfile } from "../../../../sim-worker/profile/profile";
import type { Species } from "../../../../sim-worker/protocol/companions";

export function solutionFor(
  species: Species,
  seed: string,
  from: (number | null)[] = PARTS[species].map(() => null),
  favourites: number[] = [],
) {
  return solveFrom(species, { fills: from, favourites }, openStream(seed, species))!;
}

/** An Atlas that is played through its commands. */
export class Book {
  constructor(
    readonly run: Run<AtlasTypes> = new Run(atlasGame, atlasGame.start({ seed: "book" }, newProfile())),
  ) {}

  get view() {
    return atlasGame.view(this.run.state);
  }

  get page() {
    return this.view.page;
  }

  give(command: Command) {
    expect(this.run.order(command), JSON.stringify(command)).toBeNull();
    return this;
  }

  open(species: Species) {
    this.run.order({ type: "turnTo", species });
    return this;
  }

  colour(fills: number[]) {
    fills.forEach((colourant, part) => this.run.order({ type: "paint", part, colourant }));
    return this;
  }

  sign(
    species: Species,
    fills = solutionFor(species, String(this.run.state.variants.length)),
    painter = "",
    finishedAt = 0,
  ) {
    this.open(species).run.order({ type: "clear" });
    for (const colourant of fullRanking(species, this.page.favourites).slice(this.page.favourites.length))
      this.give({ type: "rank", colourant });
    return this.colour(fills).give({ type: "sign", painter, finishedAt });
  }

  wait(seconds: number, eachTick = () => {}) {
    for (let tick = 0; tick < seconds * atlasGame.ticksPerSecond; tick++) {
      this.run.step();
      eachTick();
    }
    return this;
  }
}
