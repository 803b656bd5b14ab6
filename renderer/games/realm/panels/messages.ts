import { type Cleanup, combineCleanups } from "#core/cleanup";
import type { Tile } from "#core/grid";
import type { PersonId } from "#games/realm/content/people";
import { ticks } from "#games/realm/content/time";
import type { RealmEvent } from "#games/realm/events";
import { mountAll } from "#kit/screen";
import { announce, aside, play, toast } from "#ui";
import type { RealmContext } from "../context";
import { isAtFord } from "../errand";
import { campaignNewsOf, tellOfErrand, tellOfNature } from "./campaign-news";
import { frontNewsOf } from "./front-news";
import { type News, newsOf } from "./news";
import { boxOfTile, lookAtTile } from "./parts/looking";
import { surveyNewsOf } from "./survey-news";
import { windText } from "./wild-words";

const CONTROLS = "button, input";

/** What a front does all along its path, or what can wait until it has gone. */
const HUSHED_IN_A_FIGHT: RealmEvent["type"][] = [
  "wayCut",
  "nodeFogged",
  "routeBlocked",
  "routeCleared",
  "lanternDropped",
  "lanternRecovered",
  "rankGained",
  "weatherEnded",
  "outworkOut",
  "mirageFaded",
];

function tellNews(context: RealmContext): Cleanup {
  const people = new Map<number, PersonId>();
  const meet = context.view.subscribe(({ cartographers }) => {
    for (const { id, person } of cartographers) people.set(id, person);
  });
  const toldAt = new Map<string, number>();
  const isFresh = ({ text, restSeconds = 0 }: News, tick: number): boolean => {
    // A replay can go back in time.
    if (Math.abs(tick - (toldAt.get(text) ?? -Infinity)) < ticks(restSeconds)) return false;
    if (restSeconds > 0) toldAt.set(text, tick);
    return true;
  };
  const tell = context.run.events.listen((event) => {
    if (event.type === "windShifted") announce(windText(event));
    const view = context.view.peek();
    const news =
      newsOf(event, view.figures) ??
      frontNewsOf(event, view) ??
      surveyNewsOf(event, view, people) ??
      campaignNewsOf(event);
    const isFighting = view.fronts.some(({ doing }) => doing !== "gathering");
    if (!news || (isFighting && HUSHED_IN_A_FIGHT.includes(event.type)) || !isFresh(news, view.tick)) return;
    const { text, detail, ...options } = news;
    const tile = "tile" in event ? event.tile : null;
    const visit = (at: Tile): void => {
      lookAtTile(context, at);
      if (event.type === "placeNamed") context.selection.value = { kind: "tile", tile: at };
    };
    toast(text, {
      ...options,
      detail: isFighting && !options.essential ? undefined : detail,
      onClick: tile === null ? undefined : () => visit(tile),
    });
  });
  return combineCleanups(meet, tell);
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
    if (cue.kind === "refused") aside(context.refusalText(cue.refusal), whereActed());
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
  const tellers = isAtFord(context.view.peek()) ? [] : [tellNews, tellOfErrand, tellOfNature];
  return mountAll(context, [...tellers, tellRefusals, flashOnAscension]);
}
