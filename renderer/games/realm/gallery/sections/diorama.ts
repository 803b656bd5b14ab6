import { signal } from "@preact/signals";
import { Emitter } from "#core/emitter";
import { ERRAND_IDS, type ErrandId } from "#games/realm/content/errands";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { TICKS_PER_SECOND } from "#games/realm/content/time";
import { WEATHER_KINDS } from "#games/realm/content/weather";
import type { RealmEvent } from "#games/realm/events";
import type { RealmView } from "#games/realm/view/types";
import { createStage } from "#stage/stage";
import { RealmContext } from "../../context";
import { mountLand } from "../../land/land";
import { mountSprites } from "../../sprites/sprites";
import { BEACON_STATES, HAPPENINGS, stagedWeather } from "../diorama/happenings";
import { withCampaign } from "../diorama/staged-campaign";
import { stagedScenery, stagedView } from "../diorama/staged-realm";
import type { GalleryPage } from "../exhibits";
import styles from "../gallery.module.css";

function button(textContent: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent, onclick });
}

/** The real map's painters on a staged view. Add `&region=` to the address for another region. */
export const section: GalleryPage = {
  title: "Diorama",
  async show(container, zoom) {
    const region =
      REGION_IDS.find((id) => id === new URLSearchParams(location.search).get("region")) ?? "heartlands";
    const frame = container.appendChild(
      Object.assign(document.createElement("div"), { className: styles.diorama }),
    );
    let errand: ErrandId = "beacon";
    const viewAt = (at: number): RealmView =>
      withCampaign(stagedView(region, at), REGIONS[region].nature, errand);
    const view = signal(viewAt(0));
    const events = new Emitter<RealmEvent>();
    let tick = 0;
    let beacon: Partial<RealmView["beacon"]> | null = null;
    let sky: Partial<RealmView> = {};
    const bookmark = { restoreView() {} };
    const leaps = new Emitter<void>();
    const run = { view, events, leaps, bookmark, scenery: stagedScenery(region), now: () => tick };
    const context = new RealmContext(run as unknown as RealmContext["run"], await createStage(frame));

    context.stage.onFrame((elapsedSeconds) => {
      tick += elapsedSeconds * TICKS_PER_SECOND;
      const staged = { ...viewAt(Math.floor(tick)), ...sky };
      view.value = beacon
        ? { ...staged, unlocked: ["beacon"], beacon: { ...staged.beacon, ...beacon } }
        : staged;
    });
    context.activeUnit.value = 1;
    mountLand(context);
    mountSprites(context);
    context.stage.camera.zoomBy(zoom);

    container.append(
      ...Object.entries(HAPPENINGS).map(([name, all]) =>
        button(name, () => all.forEach((event) => events.emit(event))),
      ),
      ...Object.entries(BEACON_STATES).map(([name, state]) =>
        button(`beacon: ${name}`, () => (beacon = state)),
      ),
      ...ERRAND_IDS.map((id) => button(`errand: ${id}`, () => (errand = id))),
      ...WEATHER_KINDS.map((kind) => button(kind, () => (sky = stagedWeather(kind)))),
      button("fair", () => (sky = {})),
    );
  },
};
