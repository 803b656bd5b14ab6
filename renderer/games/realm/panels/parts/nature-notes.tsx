// What the region's nature does to a tile, and to the light of a tower on it.
import type { JSX } from "preact";
import { type Tile, disc } from "#core/grid";
import { THIRST } from "#games/realm/content/natures";
import { Terrain } from "#games/realm/content/terrain";
import { tilesInSight } from "#games/realm/geometry/sight";
import type { RealmView, Scenery } from "#games/realm/view/types";
import ui from "#ui/styles/utilities.module.css";
import { isCharted, isParched, surfaceAt } from "../../lookups";
import { t } from "../../text";
import { useRealm, useView } from "../use-realm";
import { tilesText } from "../words";

export function GroundNote({ tile }: { tile: Tile }): JSX.Element {
  const surface = useView((view) => surfaceAt(view, tile), [tile]);
  const parched = useView((view) => isParched(view, tile), [tile]);
  return (
    <>
      {surface !== "bare" && (
        <p>{t("campaign.ground.note", { ...t(`content.surfaces.${surface}`, { returnObjects: true }) })}</p>
      )}
      {parched && <p class={ui.warning}>{t("campaign.ground.parched")}</p>}
    </>
  );
}

/** Only charted ground is counted, so that the count gives nothing away. */
function lightLost(view: RealmView, scenery: Scenery, tile: Tile, radius: number): string | undefined {
  if (isParched(view, tile)) return t("campaign.light.parched", { tiles: tilesText(-THIRST.towerReach) });
  const lostTo = (
    cause: "ridges" | "thicket" | "swell",
    isLost: (at: Tile) => boolean,
  ): string | undefined => {
    const count = disc(view, tile, radius, (at) => isCharted(view, at) && isLost(at)).length;
    return count > 0 ? t(`campaign.light.${cause}`, { tiles: tilesText(count) }) : undefined;
  };
  switch (view.nature?.id) {
    case "ridges": {
      const inSight = new Set(tilesInSight(scenery, tile, radius));
      return lostTo("ridges", (at) => !inSight.has(at));
    }
    case "thicket":
      return lostTo("thicket", (at) => surfaceAt(view, at) === "thicket");
    case "tide":
      return lostTo(
        "swell",
        (at) => scenery.terrain[at] === Terrain.water && ["bare", "swell"].includes(surfaceAt(view, at)),
      );
    default:
      return undefined;
  }
}

export function LightNote({ tile, radius }: { tile: Tile; radius: number }): JSX.Element | null {
  const { scenery } = useRealm().run;
  const note = useView((view) => lightLost(view, scenery, tile, radius), [tile, radius]);
  return note ? <p class={ui.warning}>{note}</p> : null;
}
