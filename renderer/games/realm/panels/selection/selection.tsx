import type { ComponentType, JSX } from "preact";
import type { RealmView } from "#games/realm/view/types";
import { byId } from "../../lookups";
import { useRealm, useView } from "../use-realm";
import { CartographerPanel, MerchantPanel, ShadowPanel, WorkerPanel } from "./folk";
import { GroundPanel } from "./ground";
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
  route: panelOf((view) => view.routes, RoutePanel),
};

export function SelectionPanel(): JSX.Element | null {
  const selected = useRealm().selection.value;
  if (!selected) return null;
  if (selected.kind === "camp") return <CampPanel />;
  if (selected.kind === "tile") return <GroundPanel tile={selected.tile} />;
  const Panel = PANELS[selected.kind];
  return <Panel key={selected.id} id={selected.id} />;
}
