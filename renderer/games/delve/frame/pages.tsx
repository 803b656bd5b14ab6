import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { steersByCursor } from "../../../input/device";
import { focusPlayfield } from "../../../input/focus";
import { enterPanels } from "../../../input/navigation";
import { t } from "../../../locales/text";
import { holdGame } from "../../../sim/pace";
import { topDialog } from "../../../ui";
import { type Page, useDelve } from "../context";
import { Workshop } from "../places/workshop";

type Leaf = Exclude<Page, "dig">;

const PAGES: Partial<Record<Leaf, ComponentType>> = { workshop: Workshop };

function OpenPage({ page }: { page: Leaf }): JSX.Element {
  const Shown = PAGES[page];
  useLayoutEffect(() => {
    if (steersByCursor.peek() && !topDialog.peek()) enterPanels();
  }, []);
  return (
    <section
      class="delve-page ink"
      data-page={page}
      data-focus-first
      aria-label={t(`delveTown.pages.${page}`)}
    >
      {Shown && <Shown />}
    </section>
  );
}

/** Whichever page lies over the layer. The game stands still while one does. */
export function Pages(): JSX.Element | null {
  const page = useDelve().page.value;
  const digging = page === "dig";
  useLayoutEffect(() => {
    if (!digging) return holdGame();
    // The layer takes the playfield back in its own time.
    const frame = requestAnimationFrame(() => topDialog.peek() ?? focusPlayfield());
    return () => cancelAnimationFrame(frame);
  }, [digging]);
  return digging ? null : <OpenPage key={page} page={page} />;
}
