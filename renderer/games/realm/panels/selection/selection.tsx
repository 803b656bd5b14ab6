import type { ComponentType, JSX } from "preact";
import type { Tile } from "#core/grid";
import type { RealmView } from "#games/realm/view/types";
import { landmarkAt } from "../../landmarks";
import { byId } from "../../lookups";
import { useRealm, useSummary, useView } from "../use-realm";
import { WayfarerPanel } from "./errand";
import { CartographerPanel, MerchantPanel, ShadowPanel, WorkerPanel } from "./folk";
import { GroundPanel } from "./ground";
import { LandmarkPanel } from "./landmarks";
import { CampPanel, NodePanel, RoutePanel, SitePanel } from "./places";
import { TowerPanel } from "./tower";
import { AnimalPanel, LairPanel } from "./wilds";

/** Finds the selected thing in its list, and shows its panel for as long as it is there. */
function panelOf<Thing extends { id: number }>(
  listOf: (view: RealmView) => Thing[],
  Panel: ComponentType<Thing>,
): ComponentType<{ id: number }> {
  return ({ id }) => {
    const thing = useView((view) => byId(listOf(view), id));
    return thing ? <Panel {...thing} /> : null;
  };
}

const PANELS = {
  cartographer: panelOf((view) => view.cartographers, CartographerPanel),
  worker: panelOf((view) => view.workers, WorkerPanel),
  merchant: panelOf((view) => view.merchants, MerchantPanel),
  shadow: panelOf((view) => view.shadows, ShadowPanel),
  tower: panelOf((view) => view.towers, TowerPanel),
  node: panelOf((view) => view.nodes, NodePanel),
  site: panelOf((view) => view.sites, SitePanel),
  lair: panelOf((view) => view.lairs, LairPanel),
  animal: panelOf((view) => view.animals, AnimalPanel),
  wayfarer: panelOf((view) => view.wayfarers, WayfarerPanel),
  route: panelOf((view) => view.routes, RoutePanel),
};

function TilePanel({ tile }: { tile: Tile }): JSX.Element {
  const landmark = useSummary((view) => landmarkAt(view, tile), [tile]);
  return landmark ? <LandmarkPanel landmark={landmark} /> : <GroundPanel tile={tile} />;
}

export function SelectionPanel(): JSX.Element | null {
  const selected = useRealm().selection.value;
  if (!selected) return null;
  if (selected.kind === "camp") return <CampPanel />;
  if (selected.kind === "tile") return <TilePanel tile={selected.tile} />;
  const Panel = PANELS[selected.kind];
  return <Panel key={selected.id} id={selected.id} />;
}
