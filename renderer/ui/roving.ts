const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Arrow keys for a group with one tab stop, such as tabs or radio buttons: the neighbour is focused and picked. */
export function roveByArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.defaultPrevented) return;
  const members = [...(event.currentTarget as Element).querySelectorAll("button")];
  const next = members.at((members.indexOf(event.target as HTMLButtonElement) + step) % members.length);
  event.preventDefault();
  event.stopPropagation();
  next?.focus();
  if (next?.ariaDisabled !== "true") next?.click();
}
