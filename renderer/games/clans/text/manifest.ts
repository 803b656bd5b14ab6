import { defineText } from "#locales/text";
import strings from "./manifest.json" with { type: "json" };

declare module "#locales/text" {
  interface Bundles {
    clansManifest: Bundles["common"] & typeof strings;
  }
}

/** The little text that is loaded with the title. */
export const t = defineText("clansManifest", strings);
