const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and right pick the neighbour in a row of tabs or radio buttons. Up and down are left to lead out of it. */
export function roveByArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.defaultPrevented) return;
  const members = [...(event.currentTarget as Element).querySelectorAll("button")];
  const next = members.at((members.indexOf(event.target as HTMLButtonElement) + step) % members.length);
  event.preventDefault();
  event.stopPropagation();
  next?.focus();
  if (next?.ariaDisabled !== "true" && next?.ariaSelected !== "true") next?.click();
}
