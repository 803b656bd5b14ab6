// Numbers, lists and dates, as the player's language writes them.
import { computed } from "@preact/signals";
import { language } from "./text";

/** The game's English is British, and so is the stand-in that is made from it. */
const locale = computed(() => (/^en\b/.test(language.value) ? "en-GB" : language.value));

/** Making a formatter takes far longer than using one, so each is kept. */
function cached<Options, Format>(
  Maker: new (locale: string, options: Options) => Format,
): (options: Options) => Format {
  const made = new Map<string, Format>();
  return (options) => {
    const key = locale.value + JSON.stringify(options);
    if (!made.has(key)) made.set(key, new Maker(locale.value, options));
    return made.get(key)!;
  };
}

export const numberFormat = cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const listFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
export const dateFormat = cached<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);
