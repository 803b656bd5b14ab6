// The chronicle's notes, put into words.
import type { Tile } from "#core/grid";
import { seconds } from "#games/realm/content/time";
import { isVillage } from "#games/realm/content/wilds";
import type { ChronicleLine } from "#games/realm/reports/history";
import type { Note } from "#games/realm/state/notes";
import type { RealmView } from "#games/realm/view/types";
import type { ChronicleRow } from "#kit/history/chronicle";
import { ICONS } from "#ui/icons";
import { formatClock } from "#ui/numbers";
import { achievementEntry } from "../achievements/list";
import { isAtFord } from "../errand";
import { nameOfPlace, placeName } from "../names";
import { milestoneAbout, relicAbout, unlockAbout } from "../panels/descriptions";
import { CAMPAIGN_ICONS, CRAFT_ICONS, OUTWORK_ICONS, WAYFARER_ICONS } from "../panels/icons/campaign";
import { FRONT_ICONS, SHADOW_ICONS } from "../panels/icons/fronts";
import { MAP_ICONS } from "../panels/icons/map";
import { CALLING_ICONS, CURRENCY_ICONS, ORDER_ICONS } from "../panels/icons/things";
import { ANIMAL_ICONS } from "../panels/icons/animals";
import { FORK_ICONS, WEATHER_ICONS, WORK_ICONS } from "../panels/icons/wilds";
import { siteHeadline } from "../panels/wild-words";
import { storyOf } from "../panels/words";
import { t } from "../text";

type Words = Pick<ChronicleRow, "icon" | "tone" | "text" | "detail">;

const PLAIN_NOTES = {
  towerBegun: { icon: MAP_ICONS.tower },
  towerDark: { icon: ORDER_ICONS.douse, tone: "warning" },
  routeOpened: { icon: MAP_ICONS.route },
  routeBlocked: { icon: MAP_ICONS.route, tone: "danger" },
  nodeFogged: { icon: MAP_ICONS.fog, tone: "warning" },
  shadowBanished: { icon: ORDER_ICONS.attack, tone: "good" },
  towerSmothered: { icon: FRONT_ICONS.smothered, tone: "danger" },
  towerRelit: { icon: MAP_ICONS.tower, tone: "good" },
  thiefEscaped: { icon: SHADOW_ICONS.thief, tone: "warning" },
  placeWonBack: { icon: MAP_ICONS.lair, tone: "good" },
  frontBroken: { icon: FRONT_ICONS.stand, tone: "good" },
  lairFound: { icon: MAP_ICONS.lair, tone: "warning" },
  lairRazed: { icon: MAP_ICONS.lair, tone: "good" },
  animalSheltered: { icon: ANIMAL_ICONS.hare },
  blazeSet: { icon: CRAFT_ICONS.blaze },
  lavaPooled: { icon: CRAFT_ICONS.sluice, tone: "good" },
  nameWritten: { icon: ICONS.quill, tone: "good" },
  beaconLit: { icon: MAP_ICONS.beacon },
  beaconFailed: { icon: MAP_ICONS.beacon, tone: "danger" },
  beaconHeld: { icon: MAP_ICONS.beacon, tone: "good" },
  defeated: { icon: MAP_ICONS.shadow, tone: "danger" },
  ascended: { icon: CURRENCY_ICONS.cp, tone: "good" },
} satisfies Partial<Record<Note["type"], Omit<Words, "text">>>;

function wordsOf(note: Note, view: RealmView): Words {
  const { figures, turnedBack } = view;
  if (note.type === "defeated" && turnedBack)
    return { icon: CAMPAIGN_ICONS.turnBack, text: t("seeing.notes.turnedBack") };
  if (note.type === "beaconHeld" && isAtFord(view))
    return { ...PLAIN_NOTES.beaconHeld, text: t("seeing.notes.nothingCame") };
  switch (note.type) {
    case "siteFound":
      return { icon: MAP_ICONS[note.kind], tone: "plain", text: siteHeadline(note.type, note.kind) };
    case "investigated":
      return { icon: MAP_ICONS[note.kind], tone: "good", text: siteHeadline(note.type, note.kind) };
    case "storyFound":
      return {
        icon: ICONS.book,
        text: t("seeing.notes.storyFound", { title: storyOf(note.fragment).title }),
      };
    case "relicChosen":
      return {
        icon: ICONS.chest,
        text: t("seeing.notes.relicChosen", { relic: t(`content.relics.${note.relic}.name`) }),
        detail: relicAbout(note.relic),
      };
    case "relicGivenUp":
      return {
        icon: ICONS.chest,
        text: t("seeing.notes.relicGivenUp", { relic: t(`content.relics.${note.relic}.name`) }),
      };
    case "placeNamed":
      return {
        icon: ICONS.quill,
        text: t("seeing.notes.placeNamed"),
      };
    case "commissionDone":
      return { icon: ORDER_ICONS.rally, tone: "good", text: t(`seeing.notes.commissionDone.${note.kind}`) };
    case "lanternRecovered":
      return {
        icon: MAP_ICONS.cartographer,
        tone: "good",
        text: t("seeing.notes.lanternRecovered", { person: t(`content.people.${note.person}`) }),
      };
    case "towerForked":
      return {
        icon: FORK_ICONS[note.fork],
        text: t("seeing.notes.towerForked", { fork: t(`content.forks.${note.fork}.name`) }),
      };
    case "villageRebuilt":
      return {
        icon: WORK_ICONS[note.work],
        tone: "good",
        text: t(`seeing.notes.villageRebuilt.${note.work}`),
      };
    case "outworkBuilt":
      return { icon: OUTWORK_ICONS[note.kind], text: t(`seeing.notes.outworkBuilt.${note.kind}`) };
    case "wayfarerArrived":
    case "wayfarerScattered":
      return {
        icon: WAYFARER_ICONS[note.kind],
        tone: note.type === "wayfarerArrived" ? "good" : "danger",
        text: t(`seeing.notes.${note.type}.${note.kind}`),
      };
    case "arrived":
      return { icon: MAP_ICONS[note.who], text: t(`seeing.notes.arrived.${note.who}`) };
    case "specialised":
      return {
        icon: CALLING_ICONS[note.calling],
        text: t("seeing.notes.specialised", { calling: t(`content.callings.${note.calling}.name`) }),
      };
    case "lost":
      return {
        icon: note.cause === "fire" ? WEATHER_ICONS.wildfire : MAP_ICONS[note.cause],
        tone: "danger",
        text:
          note.who === "cartographer"
            ? t(`seeing.notes.cartographerLost.${note.cause}`)
            : t(`realm.news.lost.${note.who}.${note.cause}`),
      };
    case "waveHeld":
    case "waveLost":
      return {
        icon: FRONT_ICONS.wave,
        tone: note.type === "waveHeld" ? "good" : "danger",
        text: t(`seeing.notes.${note.type}.${note.target}`),
      };
    case "unlocked":
      return {
        icon: MAP_ICONS.fog,
        tone: "warning",
        text: t(`content.unlocks.${note.unlock}.name`),
        detail: unlockAbout(note.unlock, figures),
      };
    case "milestone":
      return {
        icon: ICONS.star,
        text: t("seeing.notes.milestone", { name: t(`content.milestones.${note.milestone}.name`) }),
        detail: milestoneAbout(note.milestone, figures),
      };
    case "weatherBegan":
      return {
        icon: WEATHER_ICONS[note.kind],
        text: t("seeing.notes.weatherBegan", { weather: t(`content.weather.${note.kind}.name`) }),
        detail: t(`content.weather.${note.kind}.about`),
      };
    case "achieved": {
      const { icon, name, about } = achievementEntry(note.achievement);
      return { icon, tone: "good", text: t("seeing.notes.achieved", { name }), detail: about };
    }
    default:
      return { ...PLAIN_NOTES[note.type], text: t(`seeing.notes.${note.type}`) };
  }
}

/** The name that the place has on the poster. A village keeps its own until it is rediscovered. */
export function placeOfNote({ seed, places }: RealmView, note: Note, tile: Tile): string | undefined {
  if (note.type === "placeNamed") {
    const place = places.find(({ kind, anchor }) => kind === note.kind && anchor === tile);
    return place && nameOfPlace({ seed, places }, place);
  }
  if (note.type === "villageRebuilt") return placeName(seed, "village", tile);
  if (note.type === "lairFound" || note.type === "lairRazed") return placeName(seed, "lair", tile);
  if ("target" in note && note.target === "village") return placeName(seed, "village", tile);
  if (note.type !== "investigated") return undefined;
  if (isVillage(note.kind)) return placeName(seed, "village", tile);
  return note.kind === "ruin" ? placeName(seed, "ruin", tile) : undefined;
}

export function lineOf({ tick, tile, times, topic, note }: ChronicleLine, view: RealmView): ChronicleRow {
  return {
    key: JSON.stringify([tick, tile, note]),
    when: formatClock(seconds(tick)),
    times,
    topic,
    ...wordsOf(note, view),
  };
}
