import { createInstance } from "i18next";
import { english } from "./english";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

export const i18n = createInstance();

void i18n.init({
  lng: "en",
  fallbackLng: "en",
  resources: { en: { translation: english } },
  initAsync: false,
  showSupportNotice: false,
  // Text only ever reaches the page as text nodes, so escaping it would show the escapes.
  interpolation: { escapeValue: false },
});

export const t = i18n.t.bind(i18n);
