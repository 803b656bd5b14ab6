// All that stands on a hex. Units are pixels at 48 to a hex, and the origin is the middle of the hex's ground.
export { quarterArt, scaffoldArt } from "./buildings/quarter";
export { type Walls, cityArt } from "./cities/city";
export { improvementArt } from "./improvements/improvement";
export { resourceArt } from "./resources";
export { lairArt, villageArt } from "./wilds";
export { wonderArt } from "./wonders/wonder";
