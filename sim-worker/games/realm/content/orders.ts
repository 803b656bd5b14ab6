/** A standing order lasts until it is replaced. Any other is an errand. */
export function isStanding({ kind }: { kind: string }): boolean {
  return kind === "explore" || kind === "patrol" || kind === "guard";
}

/** On these errands a cartographer runs through any charted fog, lifting none and never tiring. */
export function isUrgent({ kind }: { kind: string }): boolean {
  return kind === "stand" || kind === "relight";
}
