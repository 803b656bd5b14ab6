/** A standing order lasts until it is replaced. Any other ends when it is done. */
export function isStanding({ kind }: { kind: string }): boolean {
  return kind === "explore" || kind === "patrol" || kind === "guard";
}

/** On these orders a cartographer runs through any charted fog, lifting none and never tiring. */
export function isUrgent({ kind }: { kind: string }): boolean {
  return kind === "stand" || kind === "relight";
}
