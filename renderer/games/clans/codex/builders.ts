// The parts that the Clans' entries are put together from.
import type { Subject } from "#games/clans/content/subjects";
import { codexBuilders } from "#kit/codex/builders";
import type { Entry, Figure, Passage } from "#kit/codex/types";
import { iconOf } from "../icons/subjects";
import { painterOf } from "../parts/pictures";
import { t } from "../text";
import type english from "../text/clans-codex.json";
import { gainsText } from "../words/effects";
import { plainText, subjectsMarkedIn } from "../words/marks";
import { aboutOf, nameOf } from "../words/names";
import { sheetOf } from "../words/sheets/sheets";
import { illustrationOf } from "./illustrations";

const PREFIX = "clans.";
/** In letters. A longer row would leave its name no room, so then each row has a section of its own. */
const LONGEST_FIGURE = 32;

export const { figure, section, topic, chapter } = codexBuilders<typeof english>("clansCodex", PREFIX);

export function entryId(of: Subject | keyof typeof english.topics): string {
  return PREFIX + of;
}

/** The same sheet as its tooltip has. Each term there is a related entry here. */
export function subjectEntry(subject: Subject, ...more: Passage[]): Entry {
  const { kind, yields, figures = [], rules = [], rows = [] } = sheetOf(subject);
  const worded = rows.map(({ name, text }) => ({ name, value: plainText(text) }));
  const areLong = worded.some(({ value }) => value.length > LONGEST_FIGURE);
  const facts: Figure[] = [
    ...(yields ? [{ name: t("clans.rows.yields"), value: gainsText(yields) }] : []),
    ...figures.map(({ name, value }) => ({ name, value })),
    ...(areLong ? [] : worded),
  ];
  const prose = rules.map(({ text }) => t("clansCodex.sentence", { text: plainText(text) })).join(" ");
  return {
    id: entryId(subject),
    name: nameOf(subject),
    about: aboutOf(subject),
    icon: iconOf(subject),
    emblem: painterOf(subject),
    illustration: illustrationOf(subject),
    sections: [
      ...(facts.length > 0
        ? [{ title: kind, figures: facts }]
        : kind
          ? [{ text: t("clansCodex.sentence", { text: kind }) }]
          : []),
      ...(prose ? [{ title: t("clansCodex.sections.rules"), text: prose }] : []),
      ...(areLong ? worded.map(({ name, value }) => ({ title: name, text: value })) : []),
      ...more,
    ],
    see: [...rules, ...rows].flatMap(({ text }) => subjectsMarkedIn(text)).map(entryId),
  };
}
