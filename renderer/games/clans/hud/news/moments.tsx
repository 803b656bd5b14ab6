// The news that is worth a banner, and what each banner shows.
import type { ComponentChildren, JSX } from "preact";
import type { ClanId } from "#games/clans/content/clans";
import { type Subject, subjectOf } from "#games/clans/content/subjects";
import { ERA_IDS, TECH_IDS, type TechId } from "#games/clans/content/techs";
import { TREASURES, TREASURE_IDS, type TreasureId } from "#games/clans/content/treasures";
import { WONDERS } from "#games/clans/content/wonders";
import { sideOf } from "#games/clans/rulebook/relations";
import { unlocksOf } from "#games/clans/rulebook/unlocks";
import type { Note } from "#games/clans/state/notes";
import type { ClansView } from "#games/clans/view/types";
import { Icon } from "#ui";
import { leaderPicture } from "../../art/leaders/leaders";
import type { Mood } from "../../art/leaders/portrait";
import { villagePicture } from "../../art/places/pictures";
import { SubjectPicture } from "../../parts/subject-picture";
import { t } from "../../text";
import { type Occasion, leaderLine } from "../../words/leaders";
import { aboutOf, cityName, leaderName, nameOf } from "../../words/names";
import { describeNote } from "../../words/notes";
import { treasureText } from "../../words/treasures";
import { CityPicture } from "../city-picture";
import styles from "./news.module.css";

export interface Moment {
  picture: ComponentChildren;
  /** What kind of thing has happened, over the title. */
  occasion: string;
  title: string;
  words: string;
  isGrave?: boolean;
  /** It is between the player and another clan, and so comes before the rest. */
  isUrgent?: boolean;
  extra?: ComponentChildren;
}

function Unlocks({ tech, clan }: { tech: TechId; clan: ClanId }): JSX.Element {
  const { items, improvements, governments } = unlocksOf(tech, clan);
  const subjects: Subject[] = [
    ...items.map(subjectOf),
    ...improvements.map((id) => `improvements.${id}` as const),
    ...governments.map((id) => `governments.${id}` as const),
  ];
  return (
    <ul class={styles.unlocks}>
      {subjects.map((subject) => (
        <li key={subject}>
          <SubjectPicture subject={subject} clan={clan} />
          {nameOf(subject)}
        </li>
      ))}
    </ul>
  );
}

function Virtues({ treasure }: { treasure: TreasureId }): JSX.Element {
  return (
    <p>
      <strong>{treasureText(treasure)}</strong>
      <br />
      {t(TREASURES[treasure].trait ? "clansHud.moments.carried" : "clansHud.moments.kept")}
    </p>
  );
}

function featuring(subject: Subject, clan: ClanId, occasion: string): Moment {
  const picture = <SubjectPicture subject={subject} clan={clan} />;
  return { picture, occasion, title: nameOf(subject), words: aboutOf(subject) };
}

function spokenBy(clan: ClanId, mood: Mood, line: Occasion, occasion: string): Moment {
  return {
    picture: <img class={styles.portrait} src={leaderPicture(clan, mood)} alt="" draggable={false} />,
    occasion,
    title: leaderName(clan),
    words: t("clansHud.moments.quote", { words: leaderLine(clan, line) }),
    isGrave: mood === "angry",
    isUrgent: true,
  };
}

/** Between the player and another clan. Other clans' dealings are only news. */
function dealingOf(note: Note, view: ClansView): Moment | null {
  const { type, seat, other = view.seat } = note;
  const theirs = seat === view.seat ? other : other === view.seat ? seat : undefined;
  const clan = theirs === undefined ? undefined : view.clans[theirs]?.id;
  if (!clan) return null;
  const { text, icon } = describeNote(note, view);
  const name = nameOf(`clans.${clan}`);
  if (type === "met") return spokenBy(clan, "calm", "greeting", t("clansHud.moments.met", { name }));
  if (type === "peaceMade") return spokenBy(clan, "pleased", "peace", t("clansHud.moments.peace", { name }));
  if (type === "relented")
    return spokenBy(clan, "calm", "relents", t("clansDiplomacy.moments.relented", { name }));
  if (type === "warned") {
    const { warning } = sideOf(view, theirs!, view.seat);
    const occasion = t("clansDiplomacy.moments.warned", { name });
    return (
      warning && {
        ...spokenBy(clan, "angry", `warns.${warning.cause}`, occasion),
        extra: <strong>{t("clansDiplomacy.warning.comes", { turn: warning.due })}</strong>,
      }
    );
  }
  if (type === "warDeclared")
    return spokenBy(clan, "angry", seat === theirs ? "declares" : "war", t("clansHud.moments.war", { name }));
  const city = view.cities.find((each) => cityName(each.name) === cityName(note.city!));
  return {
    picture: city ? <CityPicture city={city} /> : <Icon glyph={icon} />,
    occasion: t(seat === theirs ? "clansHud.moments.lost" : "clansHud.moments.taken"),
    title: cityName(note.city!),
    words: text,
    isGrave: seat === theirs,
    isUrgent: true,
  };
}

export function momentOf(note: Note, view: ClansView): Moment | null {
  const { type, subject = "lines.goldenAge" } = note;
  const clan = view.clan.id;
  switch (type) {
    case "villageFound": {
      const picture = <img class={styles.village} src={villagePicture()} alt="" draggable={false} />;
      return { ...featuring(subject, clan, t("clansHud.moments.villageFound")), picture };
    }
    case "eraReached": {
      const opensMoot = subject === `eras.${ERA_IDS[WONDERS.greatMoot.era! - 1]}`;
      const extra = opensMoot && (
        <strong>{t("clansHud.moments.moot", { moot: nameOf("wonders.greatMoot") })}</strong>
      );
      return { ...featuring(subject, clan, t("clansHud.moments.eraReached")), extra };
    }
    case "crafted":
    case "treasureFound": {
      const treasure = TREASURE_IDS.find((id) => subject === `treasures.${id}`);
      const extra = treasure && <Virtues treasure={treasure} />;
      return { ...featuring(subject, clan, t(`clansHud.moments.${type}`)), extra };
    }
    case "goldenAgeBegan":
    case "lairCleared":
      return {
        ...featuring(subject, clan, t(`clansHud.moments.${type}`)),
        words: describeNote(note, view).text,
      };
    case "wonderBuilt":
      return note.seat === view.seat ? featuring(subject, clan, t("clansHud.moments.wonderBuilt")) : null;
    case "techLearnt": {
      const tech = TECH_IDS.find((id) => subject === `techs.${id}`);
      const extra = tech && <Unlocks tech={tech} clan={clan} />;
      return { ...featuring(subject, clan, t("clansHud.moments.techLearnt")), extra };
    }
    case "met":
    case "warDeclared":
    case "peaceMade":
      return dealingOf(note, view);
    case "warned":
    case "relented":
      return note.other === view.seat ? dealingOf(note, view) : null;
    case "cityCaptured":
      return note.city ? dealingOf(note, view) : null;
    default:
      return null;
  }
}
