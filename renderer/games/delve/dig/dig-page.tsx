import type { JSX } from "preact";
import { t } from "../../../locales/text";

/** The layer. It stays mounted behind the other pages, so that coming back to it is instant. */
export function DigPage(): JSX.Element {
  return <section class="delve-dig" aria-label={t("delveDig.layer")} />;
}
