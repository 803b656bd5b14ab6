import { deflateRawSync } from "node:zlib";
import { playTurns } from "#cli/turns";
import { detailOf } from "#cli/wording";
import { type Stream, chance, openStream, pick, randomInt } from "#core/random";
import { attempt } from "#core/result";
import { Session } from "#runtime/session";
import { loadSave } from "#runtime/validate-save";
import { AUTOPLAY } from "./autoplay";
import { fixtureSaves } from "./saves";

type Holder = Record<string, unknown>;

const ODD_VALUES = [
  null,
  true,
  "",
  "__proto__",
  -1,
  0,
  0.5,
  1,
  255,
  65_536,
  2 ** 31,
  2 ** 53 - 1,
  1e308,
  [],
  {},
];

/** Every field, grouped by its path without indexes, so that a long list is hit no more often than a single field. */
export function fieldsByShape(holder: Holder, path = "", found = new Map<string, [Holder, string][]>()) {
  for (const [key, value] of Object.entries(holder)) {
    const shape = Array.isArray(holder) ? `${path}[]` : `${path}.${key}`;
    found.set(shape, [...(found.get(shape) ?? []), [holder, key]]);
    if (typeof value === "object" && value) fieldsByShape(value as Holder, shape, found);
  }
  return found;
}

/** Of the same type, so that it is likely to get past the schema and try the checks of sense. */
function plausible(dice: Stream, value: unknown, others: unknown[]) {
  const anotherAlike = () =>
    structuredClone(
      pick(
        dice,
        others.filter((other) => typeof other === typeof value),
      ),
    );
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") {
    return pick(dice, [
      value + 1,
      value - 1,
      value * 2,
      value * 1000,
      0,
      randomInt(dice, 0, 7000),
      anotherAlike(),
    ]);
  }
  if (Array.isArray(value)) return pick(dice, [[], value.slice(1), value.toReversed(), [...value, ...value]]);
  if (typeof value !== "string" || value.length < 100) return anotherAlike();
  const at = randomInt(dice, 0, value.length - 8);
  return value.slice(0, at) + pick(dice, ["", "AAAA", "AQEB", "////"]) + value.slice(at + 4);
}

function changeFields(dice: Stream, json: string) {
  const envelope = JSON.parse(json);
  const shapes = [...fieldsByShape(envelope)];
  const changed = Array.from({ length: chance(dice, 0.8) ? 1 : 3 }, () => {
    const [shape, fields] = pick(dice, shapes)!;
    const [holder, key] = pick(dice, fields)!;
    const others = [...fields, ...pick(dice, shapes)![1]].map(([each, name]) => each[name]);
    if (chance(dice, 0.05)) delete holder[key];
    else
      holder[key] = chance(dice, 0.3)
        ? structuredClone(pick(dice, ODD_VALUES))
        : plausible(dice, holder[key], others);
    return `${shape} = ${JSON.stringify(holder[key])?.slice(0, 60)}`;
  });
  return { text: JSON.stringify(envelope), what: changed.join("; ") };
}

function garble(dice: Stream, text: string) {
  const at = randomInt(dice, 0, text.length - 1);
  const junk = String.fromCharCode(
    ...Array.from({ length: randomInt(dice, 0, 3) }, () => randomInt(dice, 0, 127)),
  );
  return text.slice(0, at) + junk + text.slice(at + pick(dice, [0, 1, 1, 200, text.length])!);
}

/** Four in five change fields and leave the JSON valid. One in four is a share string. */
function mutation(number: number, originals: string[]) {
  const dice = openStream("mutations", String(number));
  const original = pick(dice, originals)!;
  const shared = chance(dice, 0.25);
  const dress = (text: string) => (shared ? `CFOG1.${deflateRawSync(text).toString("base64url")}` : text);
  if (chance(dice, 0.2)) return { text: garble(dice, dress(original)), what: "garbled text" };
  const { text, what } = changeFields(dice, original);
  return { text: dress(text), what };
}

/** `loaded`, or the cause of its refusal. One that the checks let through and that then throws is `unplayable`. */
async function fateOf(text: string, what: string) {
  try {
    const outcome = await attempt(() => loadSave(Buffer.from(text)));
    if (!outcome.ok) return { fate: outcome.problem.cause, story: `${what}: ${detailOf(outcome.problem)}` };
    const session = await Session.resume(outcome.value.kingdom);
    if (session.game.turns) playTurns(session, AUTOPLAY[session.id], { standIn: "scripted", turns: 1 });
    else for (let tick = 0; tick < 200; tick++) session.run.step();
    session.save();
    return { fate: "loaded", story: what };
  } catch (cause) {
    throw new Error(`This crashed: ${what}`, { cause });
  }
}

/** Counts what became of each, and tells of the unplayable. Throws if one crashes. */
async function tryAll(mutations: Iterable<{ text: string; what: string }>, onEach = (_number: number) => {}) {
  const tally: Record<string, number> = {};
  const unplayable: string[] = [];
  let number = 0;
  for (const { text, what } of mutations) {
    onEach(number);
    const { fate, story } = await fateOf(text, `${number++}: ${what}`);
    tally[fate] = (tally[fate] ?? 0) + 1;
    if (fate === "unplayable") unplayable.push(story);
  }
  return { tally, unplayable };
}

const originals = () => fixtureSaves().map(({ bytes }) => bytes.toString());

function* seeded(count: number) {
  const texts = originals();
  for (let number = 0; number < count; number++) yield mutation(number, texts);
}

/** Each kind of number in the fixtures, at each of these values in turn. Chance would seldom hit a given pair. */
function* extremes(values: number[]) {
  const seen = new Set<string>();
  for (const original of originals().toReversed()) {
    const envelope = JSON.parse(original);
    for (const [shape, fields] of fieldsByShape(envelope)) {
      const [holder, key] = fields[0]!;
      const was = holder[key];
      if (typeof was !== "number" || seen.has(shape)) continue;
      seen.add(shape);
      for (const value of values) {
        holder[key] = value;
        yield { text: JSON.stringify(envelope), what: `${shape} = ${value}` };
      }
      holder[key] = was;
    }
  }
}

export const tryMutations = (count: number, onEach?: (number: number) => void) =>
  tryAll(seeded(count), onEach);
export const tryExtremes = (values: number[], onEach?: (number: number) => void) =>
  tryAll(extremes(values), onEach);
