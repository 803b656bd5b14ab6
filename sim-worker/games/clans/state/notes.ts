// What a clan's chronicle holds.
import { z } from "#core/zod";
import { SUBJECTS } from "../content/subjects";
import { UNIT_IDS } from "../content/units";
import { cityNameSchema } from "./entities";
import { seatOrWild, tally } from "./fields";

/** The comment on each lists its fields. `seat` is the one who did it, and `other` the one it was done to. */
const NOTE_TYPES = [
  "cityFounded", // city
  "cityGrew", // city, amount: its size
  "cityStarved", // city
  "cityCaptured", // city, seat, other, amount: the Gold taken
  "cityRazed", // city
  "made", // city, subject: a unit or a building
  "crafted", // city, subject
  "wonderBuilt", // subject, and seat if they have been met
  "itemDropped", // city, subject, amount: the production that is kept
  "techLearnt", // subject
  "eraReached", // subject
  "goldenAgeBegan", // amount: its turns
  "goldenAgeEnded",
  "moodChanged", // subject
  "deserted", // subject: a soldier who could not be paid
  "shortage", // subject
  "villageFound", // subject: its welcome, amount
  "lairCleared", // subject: its beast, amount: the Gold
  "treasureFound", // subject
  "unitLost", // subject, seat, and `by` or `city` if it fell in a fight
  "unitCaptured", // subject, seat, other
  "unitEscorted", // subject: one that had to leave another's land
  "unitDisbanded", // subject: one that had nowhere to go
  "promotionEarned", // subject: the unit
  "pillaged", // subject, seat
  "met", // seat
  "warDeclared", // seat, other
  "peaceOffered", // seat
  "yieldOffered", // seat
  "offerRefused", // seat
  "peaceMade", // seat, other
  "yielded", // seat, other: the one yielded to
  "clanFell", // seat, if they had been met
  "peaceCounting", // amount: the turns to go
  "unitHalted", // subject: one whose way is barred, or that has nothing left to explore
  "cityAttacked", // city, seat
  "unitAttacked", // subject, seat, `by` or `city`, amount: the damage
  "unitAlarmed", // subject: one that has stopped for an enemy
  "coffersFull", // amount: the Gold that it has more than
  "dealOffered", // seat
  "dealMade", // seat, other
  "dealEnded", // seat
  "dealBroken", // seat, other, amount: the Gold to be repaid
  "warned", // seat, other, amount: the turn from which war may come
  "relented", // seat, other: the one who had been warned
  "tributePaid", // seat, other, amount
  "ownCityRazed", // city: one that the reader founded, seat
  "mapArrived", // subject: its means, seat, other, amount: the reader's science
  "carrierCaught", // subject, seat, other: the one who sent it
  "postSevered", // subject: the means, seat: the one who sends by it, other
  "postJammed", // as postSevered
  "formationHalted",
  "formationAlarmed",
  "formationAttacked", // seat, `by` or `city`, amount: the damage to all its members
] as const;

export const noteSchema = z.object({
  type: z.enum(NOTE_TYPES),
  subject: z.enum(SUBJECTS).optional(),
  /** The kind of unit that struck. */
  by: z.enum(UNIT_IDS).optional(),
  city: cityNameSchema.optional(),
  seat: seatOrWild.optional(),
  other: seatOrWild.optional(),
  amount: tally.optional(),
});
export type Note = z.infer<typeof noteSchema>;
