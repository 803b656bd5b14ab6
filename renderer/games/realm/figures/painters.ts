import { drawExits } from "./actors";
import { drawCamp } from "./camp";
import { drawCartographers } from "./cartographers";
import { drawDrops } from "./drops";
import { drawFolk } from "./folk";
import { drawFootings } from "./footings";
import { drawInvitations } from "./invitations";
import { drawOrders } from "./orders";
import { drawPlaces } from "./places";
import { drawPreviews } from "./previews";
import { drawRoads } from "./roads";
import type { Scene } from "./scene";
import { drawSelection } from "./selection";
import { drawShadows } from "./shadows";
import { drawTowers } from "./towers";

/** Within a layer, and at one depth, later painters draw on top. */
export const PAINTERS: readonly ((scene: Scene) => void)[] = [
  drawRoads,
  drawFootings,
  drawCamp,
  drawPlaces,
  drawTowers,
  drawFolk,
  drawShadows,
  drawCartographers,
  drawExits,
  drawDrops,
  drawOrders,
  drawSelection,
  drawPreviews,
  drawInvitations,
];
