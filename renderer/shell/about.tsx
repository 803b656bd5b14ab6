import alegreyaLicence from "@fontsource/alegreya-sans/LICENSE?raw";
import cinzelLicence from "@fontsource/cinzel/LICENSE?raw";
import fellLicence from "@fontsource/im-fell-english/LICENSE?raw";
import robotoLicence from "@fontsource/roboto-mono/LICENSE?raw";
import type { JSX } from "preact";
import { LIBRARIES, TYPEFACES } from "#kit/credits";
import { t } from "#locales/text";
import { Dialog, Fact, Facts, Fold, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { version } from "../../package.json";
import type { ShellDialogProps } from "./dialogs";
import styles from "./shell.module.css";

const LICENCES: Record<(typeof TYPEFACES)[number], string> = {
  Cinzel: cinzelLicence,
  "Alegreya Sans": alegreyaLicence,
  "Roboto Mono": robotoLicence,
  "IM Fell English": fellLicence,
};

export function About({ onClose }: ShellDialogProps): JSX.Element {
  return (
    <Dialog title={t("shell.name")} surface="parchment" onClose={onClose}>
      <p class={classes(styles.aboutVersion, ui.soft)}>{t("shell.about.version", { version })}</p>
      <p>{t("shell.about.blurb")}</p>
      <p>{t("shell.about.made")}</p>
      <h3 class={ui.ruled}>{t("shell.about.libraries")}</h3>
      <div class={styles.aboutLibraries} translate={false}>
        <Facts>
          {Object.entries(LIBRARIES).map(([licence, names]) => (
            <Fact key={licence} name={licence}>
              {names}
            </Fact>
          ))}
        </Facts>
      </div>
      <h3 class={ui.ruled}>{t("shell.about.type")}</h3>
      <p>{t("shell.about.typeLicence")}</p>
      <div>
        {TYPEFACES.map((name) => (
          <Fold key={name} title={t("shell.about.readLicence", { name })} startsOpen={false}>
            <p class={styles.aboutLicence} translate={false}>
              {LICENCES[name]}
            </p>
          </Fold>
        ))}
      </div>
    </Dialog>
  );
}
