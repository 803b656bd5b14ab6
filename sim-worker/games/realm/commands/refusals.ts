import type { Currency } from "../content/currencies";
import type { UnlockId } from "../content/progress";
import type { UpgradeId, WarrantId } from "../content/upgrades";

type PlainRefusal =
  | "runOver"
  | "offMap"
  /** The unit, place or drop that the command names is not there, or not known to the player. */
  | "gone"
  | "fallen"
  | "tooManyOrders"
  | "deepFogSealed"
  | "needsExplorer"
  | "noWay"
  | "nothingToExplore"
  | "untrained"
  | "callingNotLearnt"
  | "partyFull"
  | "notHeld"
  | "occupied"
  | "stillBuilding"
  | "nothingToGather"
  | "nodeFull"
  | "alreadyThere"
  /** No unbroken line of held ground joins the two tiles. */
  | "noHeldPath"
  | "notAPlace"
  | "routeExists"
  | "routeFull"
  | "atMostLevel"
  | "noLitTowers"
  | "torchesFull"
  | "alreadyKnown"
  | "siteExhausted"
  | "relicNotOffered"
  | "slotsFull"
  | "forkFirst"
  | "alreadyForked"
  | "notRediscovered"
  | "alreadyBuilt"
  | "seized"
  | "noNewBoon"
  | "notCharted"
  | "smothered"
  | "notSmothered"
  | "spoilNotOffered"
  | "waveUnderWay"
  | "beaconAlreadyLit"
  | "errandNotDone"
  | "runNotOver"
  | "tooDeep"
  /** At Wren's Ford there is nothing to do but walk, and write. */
  | "notHere"
  | "noCraft"
  | "needsSummit"
  | "needsWater"
  | "needsDryLand"
  | "ruinedGround"
  | "nothingToBurn"
  | "noLavaInReach"
  | "towerNotLit"
  | "skyNotClear";

export type Refusal =
  | { reason: PlainRefusal }
  | { reason: "tooPoor"; currency: Currency; need: number }
  | { reason: "locked"; unlock: UnlockId }
  | { reason: "ruledOut"; by: UpgradeId }
  | { reason: "noWarrant"; warrant: WarrantId }
  | { reason: "notOnOffer"; ascensions: number }
  | { reason: "routeTooShort"; need: number }
  | { reason: "siteResting" | "flareNotReady" | "beaconResting" | "notReady"; seconds: number }
  | { reason: "tooLittleCharted" | "tooLittleHeld"; percent: number };
