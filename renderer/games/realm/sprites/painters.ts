import { drawAnimals } from "./animals";
import { drawCamp } from "./camp";
import { drawCartographers } from "./cartographers";
import { drawCommissions } from "./commissions";
import { drawCompanions } from "./companions";
import { drawDesert } from "./desert";
import { drawExits } from "./draw-actor";
import { drawDrops } from "./drops";
import { drawErrand } from "./errand";
import { drawFires } from "./fires";
import { drawFlares } from "./flares";
import { drawFolk } from "./folk";
import { drawFootings } from "./footings";
import { drawForgotten } from "./forgotten";
import { drawFronts } from "./fronts";
import { drawInvitations } from "./invitations";
import { drawLairs } from "./lairs";
import { drawLanterns } from "./lanterns";
import { drawLava } from "./lava";
import { drawMilitia } from "./militia";
import { drawOrders, drawPosts } from "./orders";
import { drawOutworks } from "./outworks";
import { drawPlaceNames } from "./place-names";
import { drawPlaces } from "./places";
import { drawPreviews } from "./previews";
import { drawRoads } from "./roads";
import type { Scene } from "./scene";
import { drawSelection } from "./selection";
import { drawShadows } from "./shadows";
import { drawTowers } from "./towers";
import { drawWayfarers } from "./wayfarers";
import { drawWeather } from "./weather";

/** Within a layer, and at one depth, later painters draw on top. */
export const PAINTERS: readonly ((scene: Scene) => void)[] = [
  drawFires,
  drawRoads,
  drawFootings,
  drawPlaceNames,
  drawFronts,
  drawCamp,
  drawPlaces,
  drawLairs,
  drawTowers,
  drawOutworks,
  drawDesert,
  drawLava,
  drawCommissions,
  drawErrand,
  drawAnimals,
  drawCompanions,
  drawFolk,
  drawWayfarers,
  drawForgotten,
  drawMilitia,
  drawShadows,
  drawCartographers,
  drawExits,
  drawFlares,
  drawDrops,
  drawLanterns,
  drawWeather,
  drawPosts,
  drawOrders,
  drawSelection,
  drawPreviews,
  drawInvitations,
];
