// Text comes in bundles: the common one, and two for each game. A bundle's English is loaded with the code that imports
// its `t`, and its translation is fetched after that, by translations.ts.
import { computed, signal } from "@preact/signals";
import { type TFunction, createInstance } from "i18next";
import { english } from "./english";
import { PSEUDO_LOCALE, type Strings, pseudoStrings } from "./pseudo";

/** For each bundle, the keys that its `t` may use. A game adds its own. */
export interface Bundles {
  common: typeof english;
}

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "common";
    resources: Bundles;
  }
}

const i18n = createInstance();

void i18n.init({
  lng: "en",
  fallbackLng: "en",
  defaultNS: "common",
  resources: {},
  initAsync: false,
  showSupportNotice: false,
  // Text only ever reaches the page as text nodes, so escaping it would show the escapes.
  interpolation: { escapeValue: false },
  // A whole table may be fetched for the sake of one row, and is then given only that row's blanks.
  missingInterpolationHandler(text, _blank, options) {
    if (!options.returnObjects) console.error("A blank was left unfilled in:", text);
  },
});

/** The language that the settings name, which may be anything. */
export const wantedLanguage = signal("en");
/** The English of each bundle that is loaded. */
export const bundles = signal<Record<string, Strings>>({});
/** The languages that some text has been added in. */
const languages = signal(["en", PSEUDO_LOCALE]);

/** The language that text, numbers and dates are in. */
export const language = computed(() =>
  languages.value.includes(wantedLanguage.value) ? wantedLanguage.value : "en",
);

const translator = computed(() => {
  if (language.value === PSEUDO_LOCALE)
    for (const strings of Object.values(bundles.value)) merge(PSEUDO_LOCALE, pseudoStrings(strings));
  // A translation that arrives for the language in use must draw its text again.
  void languages.value;
  return i18n.getFixedT(language.value);
});

const translate = (...words: unknown[]): string => Reflect.apply(translator.value, undefined, words);

/** All bundles share one tree of keys, so a game can add rows to a common table such as `input.actions`. */
function merge(into: string, strings: Strings): void {
  i18n.addResourceBundle(into, "common", strings, true, true);
}

export function addTranslation(into: string, strings: Strings): void {
  merge(into, strings);
  languages.value = [...new Set([...languages.peek(), into])];
}

/** Returns the bundle's `t`. A component that calls that is drawn again when the language changes. */
export function defineText<Name extends keyof Bundles>(name: Name, strings: Strings): TFunction<Name> {
  merge("en", strings);
  bundles.value = { ...bundles.peek(), [name]: strings };
  return translate as unknown as TFunction<Name>;
}

export const t = defineText("common", english);

/** The text of a row that a game may have added to a common table, and which the common `t` therefore lacks. */
export function tableText(table: string, row: string, blanks?: object): string {
  return translate(`${table}.${row}`, { defaultValue: row, replace: blanks });
}
