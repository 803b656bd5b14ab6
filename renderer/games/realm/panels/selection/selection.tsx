import type { JSX } from "preact";
import { useRealm } from "../use-realm";
import { CartographerPanel, MerchantPanel, ShadowPanel, WorkerPanel } from "./folk";
import { GroundPanel } from "./ground";
import { CampPanel, NodePanel, RoutePanel, SitePanel, TowerPanel } from "./places";
import { AnimalPanel, LairPanel } from "./wilds";

const PANELS = {
  cartographer: CartographerPanel,
  worker: WorkerPanel,
  merchant: MerchantPanel,
  shadow: ShadowPanel,
  tower: TowerPanel,
  node: NodePanel,
  site: SitePanel,
  lair: LairPanel,
  animal: AnimalPanel,
  route: RoutePanel,
};

export function SelectionPanel(): JSX.Element | null {
  const selected = useRealm().selection.value;
  if (!selected) return null;
  if (selected.kind === "camp") return <CampPanel />;
  if (selected.kind === "tile") return <GroundPanel tile={selected.tile} />;
  const Panel = PANELS[selected.kind];
  return <Panel key={selected.id} id={selected.id} />;
}
