import "./manifest";
import { type Bundles, defineText } from "#locales/text";
import archives from "./archives.json" with { type: "json" };
import campaign from "./campaign.json" with { type: "json" };
import content from "./content.json" with { type: "json" };
import controls from "./controls.json" with { type: "json" };
import ford from "./ford.json" with { type: "json" };
import fronts from "./fronts.json" with { type: "json" };
import greatMap from "./great-map.json" with { type: "json" };
import guide from "./guide.json" with { type: "json" };
import map from "./map.json" with { type: "json" };
import places from "./places.json" with { type: "json" };
import realmCodex from "./realm-codex.json" with { type: "json" };
import realmPoster from "./realm-poster.json" with { type: "json" };
import realm from "./realm.json" with { type: "json" };
import seeing from "./seeing.json" with { type: "json" };
import story from "./story.json" with { type: "json" };
import survey from "./survey.json" with { type: "json" };
import wilds from "./wilds.json" with { type: "json" };

const strings = {
  archives,
  campaign,
  content,
  controls,
  ford,
  fronts,
  greatMap,
  guide,
  map,
  places,
  realm,
  realmCodex,
  realmPoster,
  seeing,
  story,
  survey,
  wilds,
};

declare module "#locales/text" {
  interface Bundles {
    realm: Bundles["realmManifest"] & typeof strings;
  }
}

export type English = Bundles["realm"];
export const t = defineText("realm", strings);
