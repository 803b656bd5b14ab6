import { type Cleanup, combineCleanups } from "#core/cleanup";
import { mountAll } from "#kit/screen";
import { announce, aside, play, toast } from "#ui";
import type { RealmContext } from "../context";
import { frontNewsOf } from "./front-news";
import { newsOf } from "./news";
import { boxOfTile, lookAtTile } from "./parts/looking";
import { refusalText } from "./refusal-text";
import { windText } from "./wild-words";

const CONTROLS = "button, input";

function tellNews(context: RealmContext): Cleanup {
  return context.run.events.listen((event) => {
    if (event.type === "windShifted") announce(windText(event));
    const news = newsOf(event) ?? frontNewsOf(event, context.view.peek());
    if (!news) return;
    const { text, ...options } = news;
    const tile = "tile" in event ? event.tile : null;
    toast(text, { ...options, onClick: tile === null ? undefined : () => lookAtTile(context, tile) });
  });
}

/** A refusal is shown at the button that was pressed, or else at the place on the map that was aimed at. */
function tellRefusals(context: RealmContext): Cleanup {
  const life = new AbortController();
  let pressed: Element | null = null;
  const options = { capture: true, signal: life.signal };
  addEventListener("click", ({ target }) => (pressed = (target as Element).closest(CONTROLS)), options);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (pressed = null), options);

  const whereActed = (): DOMRect => {
    if (pressed?.isConnected) return pressed.getBoundingClientRect();
    const aim = context.aim.peek();
    if (aim) return boxOfTile(context, aim.tile);
    return (document.querySelector("[data-part=toolbar]") ?? document.body).getBoundingClientRect();
  };
  const stop = context.cues.listen((cue) => {
    if (cue.kind === "refused") aside(refusalText(cue.refusal), whereActed());
  });
  return combineCleanups(stop, () => life.abort());
}

function flashOnAscension({ run }: RealmContext): Cleanup {
  return run.events.listen(({ type }) => {
    if (type !== "ascended") return;
    // The recap opens on this same change of view, so the light falls on it.
    requestAnimationFrame(() => {
      const dialog = document.querySelector("dialog[open]");
      play(dialog, [{ backgroundColor: "#fff8e6" }, { backgroundColor: "transparent" }], 1200);
    });
  });
}

export function mountMessages(context: RealmContext): Cleanup {
  return mountAll(context, [tellNews, tellRefusals, flashOnAscension]);
}
