import { z } from "#core/zod";
import { PATROL } from "../content/patrols";
import { hex } from "./fields";

export const LEAST_WAYPOINTS = 2;

/** The next one first. */
export const waypointsSchema = z.array(hex).max(PATROL.mostWaypoints);
/** A patrol's. The last leads back to the first. */
export const loopSchema = waypointsSchema.min(LEAST_WAYPOINTS);
