import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { RelicId } from "#games/realm/content/relics";
import type { Itinerary } from "#games/realm/state/campaign";
import type { CartographerView, RealmView } from "#games/realm/view/types";
import { useShell } from "#kit/shell";
import { useRealm } from "../panels/use-realm";
import type { Standing } from "./journey";

export interface Plans {
  itinerary: Itinerary;
  choose(change: Partial<Itinerary>): void;
  setOut(): Promise<void>;
}

/** With this run counted, if it is won. */
export function standingOf({ ascensions, phase, ended }: RealmView): Standing {
  return { ascensions: ascensions + +(phase === "ascended"), ended };
}

/** What can be chosen to go along. A lost run hands on what it was given, and Wren's Ford what was packed before it. */
export function packable(view: RealmView): { relics: RelicId[]; veterans: CartographerView[] } {
  const isPacking = view.phase === "ascended";
  const isVeteranWaiting = view.errand.kind === "ford" && view.baggage.veteran !== null;
  return {
    relics: isPacking && view.upgrades.heirloom.level > 0 ? view.relics : [],
    veterans: isPacking && !isVeteranWaiting && view.upgrades.veteran.level > 0 ? view.cartographers : [],
  };
}

/** Until the player says otherwise, the last heirloom or else the oldest relic goes, and the most seasoned hand. */
function packed(view: RealmView, itinerary: Itinerary): Itinerary {
  const { relics, veterans } = packable(view);
  const heirloom = relics.find((id) => id === view.baggage.heirloom) ?? relics[0];
  const [veteran] = veterans.toSorted((a, b) => b.experience - a.experience);
  return {
    ...itinerary,
    heirloom: itinerary.heirloom ?? heirloom ?? null,
    veteran: itinerary.veteran ?? veteran?.id ?? null,
  };
}

/** Choices are kept here as well as sent, so that one made before the worker has answered builds on the last. */
export function usePlans(): Plans {
  const context = useRealm();
  const { startNextRun } = useShell();
  const chosen = useSignal<Partial<Itinerary>>({});
  const isLeaving = useRef(false);

  const current = (): Itinerary => {
    const view = context.view.value;
    return packed(view, { ...view.greatMap!.itinerary, ...chosen.value });
  };
  const send = async (): Promise<boolean> => {
    const taken = await context.give({ type: "setItinerary", itinerary: current() });
    if (!taken) chosen.value = {};
    return taken;
  };
  return {
    itinerary: current(),
    choose(change) {
      if (isLeaving.current) return;
      chosen.value = { ...chosen.value, ...change };
      void send();
    },
    async setOut() {
      if (isLeaving.current) return;
      isLeaving.current = true;
      try {
        if (await send()) await startNextRun();
      } finally {
        isLeaving.current = false;
      }
    },
  };
}
