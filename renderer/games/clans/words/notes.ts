// A chronicle's entries, as the seat that reads them would put it.
import { MOOD_IDS, type MoodId } from "#games/clans/content/happiness";
import { WILD } from "#games/clans/content/seats";
import { WELCOME_IDS } from "#games/clans/content/wilds";
import type { Note } from "#games/clans/state/notes";
import type { Board } from "#games/clans/view/types";
import { language } from "#locales/text";
import type { Glyph } from "#ui/icon";
import { formatNumber } from "#ui/numbers";
import type { Tone } from "#ui/readouts";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { t } from "../text";
import { cityName, itemName, nameOf, seatName } from "./names";
import { postNoteText } from "./post";

export interface Description {
  text: string;
  icon: Glyph;
  tone: Tone;
  /** Whether it is worth stopping the reader for. */
  isMajor: boolean;
}

type Reader = Pick<Board, "seat" | "clans">;
type Blanks = Record<"subject" | "by" | "city" | "clan" | "other" | "amount", string>;

/** Whether the reader did it, had it done to them, or only heard of it. */
type Part = "byYou" | "toYou" | "byOthers";

const DEED_TONES: Record<Part, Tone> = { byYou: "good", toYou: "danger", byOthers: "plain" };
const MOOD_TONES: Record<MoodId, Tone> = {
  jubilant: "good",
  content: "plain",
  grumbling: "warning",
  furious: "danger",
};

function blanksOf({ subject, by, city, seat, other, amount = 0 }: Note, reader: Reader): Blanks {
  const clanAt = (at: number | undefined): string =>
    at === undefined ? t("clans.seats.unknown") : seatName(reader, at);
  return {
    subject: subject ? nameOf(subject) : "",
    by: by ? itemName(by) : "",
    city: city ? cityName(city) : "",
    clan: clanAt(seat),
    other: clanAt(other),
    amount: formatNumber(amount),
  };
}

/** A sentence may begin with "an unknown clan". */
function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);
}

function minor(text: string, icon: Glyph, tone: Tone = "plain"): Description {
  return { text: capitalised(text), icon, tone, isMajor: false };
}

function major(text: string, icon: Glyph, tone: Tone, isMajor = true): Description {
  return { ...minor(text, icon, tone), isMajor };
}

export function describeNote(note: Note, reader: Reader): Description {
  const { type, seat, subject, amount: count = 0 } = note;
  const blanks = blanksOf(note, reader);
  const isYours = seat === reader.seat;
  const part: Part = isYours ? "byYou" : note.other === reader.seat ? "toYou" : "byOthers";
  const isParty = part !== "byOthers";
  const doer = isYours ? "byYou" : "byOthers";

  switch (type) {
    case "cityFounded":
      return minor(t("clans.notes.cityFounded", blanks), ICON.found, "good");
    case "cityGrew":
      return minor(t("clans.notes.cityGrew", blanks), ICON.citizen, "good");
    case "cityStarved":
      return minor(t("clans.notes.cityStarved", blanks), ICON.food, "danger");
    case "cityAttacked":
      return minor(t("clans.notes.cityAttacked", blanks), ICON.attack, "danger");
    case "cityCaptured":
      return major(t(`clans.notes.cityCaptured.${part}`, blanks), ICON.city, DEED_TONES[part], isParty);
    case "cityRazed":
      return minor(t("clans.notes.cityRazed", blanks), ICON.raze);
    case "made": {
      const kind =
        subject === "units.founder" ? "founder" : subject?.startsWith("units.") ? "unit" : "building";
      return minor(t(`clans.notes.made.${kind}`, blanks), ICON.production);
    }
    case "crafted":
    case "treasureFound":
      return minor(t(`clans.notes.${type}`, blanks), ICON.treasure, "good");
    case "wonderBuilt": {
      // Another's Great Moot starts the count to their victory.
      const isThreat = !isYours && subject === "wonders.greatMoot";
      const tone = isThreat ? "warning" : DEED_TONES[part];
      return major(t(`clans.notes.wonderBuilt.${doer}`, blanks), ICON.wonder, tone, isYours || isThreat);
    }
    case "itemDropped":
      return minor(t("clans.notes.itemDropped", blanks), ICON.queue, "warning");

    case "techLearnt":
      return minor(t("clans.notes.techLearnt", blanks), ICON.science, "good");
    case "eraReached":
      return major(t("clans.notes.eraReached", blanks), ICON.research, "good");
    case "goldenAgeBegan":
      return major(t("clans.notes.goldenAgeBegan", { count }), ICON.goldenAge, "good");
    case "goldenAgeEnded":
      return minor(t("clans.notes.goldenAgeEnded"), ICON.goldenAge);
    case "moodChanged": {
      const mood = MOOD_IDS.find((id) => subject === `moods.${id}`) ?? "content";
      const icon = mood === "jubilant" || mood === "content" ? ICON.happy : ICON.unhappy;
      return minor(t(`clans.notes.moodChanged.${mood}`), icon, MOOD_TONES[mood]);
    }
    case "deserted":
      return minor(t("clans.notes.deserted", blanks), ICON.gold, "danger");
    case "coffersFull":
      return minor(t("clans.notes.coffersFull", blanks), ICON.gold, "good");
    case "shortage":
      return minor(t("clans.notes.shortage", blanks), ICON.supply, "warning");

    case "villageFound": {
      const welcome = WELCOME_IDS.find((id) => subject === `welcomes.${id}`) ?? "gold";
      return minor(t(`clans.notes.villageFound.${welcome}`, blanks), ICON.village, "good");
    }
    case "lairCleared":
      return minor(t("clans.notes.lairCleared", blanks), ICON.lair, "good");
    case "unitLost": {
      const to = note.by ? "toUnit" : note.city ? "toCity" : seat === WILD ? "toBeasts" : "toClan";
      return minor(t(`clans.notes.unitLost.${to}`, blanks), ICON.fallen, "danger");
    }
    case "unitAttacked":
    case "formationAttacked":
      return minor(t(`clans.notes.${type}.${note.by ? "byUnit" : "byCity"}`, blanks), ICON.attack, "warning");
    case "unitAlarmed":
    case "formationAlarmed":
      return minor(t(`clans.notes.${type}`, blanks), ICON.explore, "warning");
    case "unitCaptured":
      return minor(t(`clans.notes.unitCaptured.${doer}`, blanks), ICON.attack, isYours ? "good" : "danger");
    case "unitEscorted":
    case "unitHalted":
    case "formationHalted":
      return minor(t(`clans.notes.${type}`, blanks), ICON.move);
    case "unitDisbanded":
      return minor(t("clans.notes.unitDisbanded", blanks), ICON.disband, "warning");
    case "promotionEarned":
      return minor(t("clans.notes.promotionEarned", blanks), ICON.promote, "good");
    case "pillaged": {
      const text = t(`clans.notes.pillaged.${seat === WILD ? "byBeasts" : doer}`, blanks);
      return minor(text, ICON.pillage, isYours ? "plain" : "warning");
    }

    case "met":
      return major(t("clans.notes.met", blanks), ICON.clans, "plain");
    case "warDeclared":
      return major(
        t(`clans.notes.warDeclared.${part}`, blanks),
        ICON.war,
        isParty ? "danger" : "plain",
        isParty,
      );
    case "peaceOffered":
    case "yieldOffered":
      return major(t(`clans.notes.${type}`, blanks), ICON.peace, "good");
    case "offerRefused":
      return minor(t("clans.notes.offerRefused", blanks), ICON.war, "warning");
    case "dealOffered":
      return major(t("clansDiplomacy.notes.dealOffered", blanks), ICON.deal, "plain");
    case "dealMade":
      return minor(t(`clansDiplomacy.notes.dealMade.${doer}`, blanks), ICON.deal, "good");
    case "dealEnded":
      return minor(t("clansDiplomacy.notes.dealEnded", blanks), ICON.deal, "warning");
    case "dealBroken": {
      const text = t(`clansDiplomacy.notes.${count > 0 ? "dealRepaid" : "dealBroken"}.${doer}`, blanks);
      return major(text, ICON.deal, "danger");
    }
    case "warned":
      return major(
        t(`clansDiplomacy.notes.warned.${doer}`, blanks),
        ICON.war,
        isYours ? "plain" : "danger",
        !isYours,
      );
    case "relented":
    case "tributePaid":
      return major(
        t(`clansDiplomacy.notes.${type}.${doer}`, blanks),
        ICON.peace,
        isYours ? "plain" : "good",
        !isYours,
      );
    case "ownCityRazed":
      return major(t("clansDiplomacy.notes.ownCityRazed", blanks), ICON.raze, "danger");
    case "peaceMade":
      return major(
        t(`clans.notes.peaceMade.${part}`, blanks),
        ICON.peace,
        isParty ? "good" : "plain",
        isParty,
      );
    case "yielded": {
      const tone = isYours ? "danger" : isParty ? "good" : "plain";
      return major(t(`clans.notes.yielded.${part}`, blanks), ICON.capital, tone, isParty);
    }
    case "clanFell":
      return major(
        t(`clans.notes.clanFell.${isYours ? "yours" : "another"}`, blanks),
        ICON.fallen,
        isYours ? "danger" : "plain",
      );
    case "mapArrived":
      return minor(postNoteText(note, reader, blanks), ICON.post, "good");
    case "carrierCaught":
      return minor(postNoteText(note, reader, blanks), ICON.post, isYours ? "good" : "danger");
    case "postSevered":
    case "postJammed":
      return minor(postNoteText(note, reader, blanks), ICON.post, "warning");
    case "peaceCounting":
      return minor(t("clans.notes.peaceCounting", { count }), ICON.peace, "warning");
  }
}
