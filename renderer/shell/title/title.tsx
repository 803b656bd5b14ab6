import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SetupField } from "#kit/manifest";
import { t } from "#locales/text";
import { platform } from "#platform";
import { MAIN_GAME } from "#screens/registry";
import { Button, Choice, Flourish, ICONS, TextField, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { DialogButton } from "../dialog-button";
import { TALE_IDS } from "../games";
import { newExpedition } from "../saves/kingdoms";
import { SaveNotices } from "../saves/save-notices";
import { latestSlot } from "../saves/slots";
import { mountTitleBackdrop } from "./backdrop/backdrop";
import { ContinueButton } from "./continue-button";
import { DailyButton } from "./daily-button";
import { TaleCard } from "./tale-card";
import styles from "./title.module.css";

const LONGEST_SEED = 40;

function Backdrop(): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => mountTitleBackdrop(container.current!), []);
  useEffect(() => void performance.mark("title"), []);
  return <div ref={container} class={styles.titleBackdrop} aria-hidden="true" />;
}

function Pick({
  field,
  value,
  onChange,
}: {
  field: SetupField;
  value: string;
  onChange: (id: string) => void;
}): JSX.Element {
  const options = field.choices.map(({ id, name, picture }) => ({ value: id, label: name, picture }));
  return (
    <>
      <Choice label={field.label} options={options} value={value} onChange={onChange} />
      <p class={classes(styles.titleAbout, ui.soft)}>{field.choices.find(({ id }) => id === value)?.about}</p>
    </>
  );
}

export function Title(): JSX.Element {
  const fields = MAIN_GAME.setupFields();
  const [options, setOptions] = useState(Object.fromEntries(fields.map(({ id, usual }) => [id, usual])));
  const [seed, setSeed] = useState("");
  const latest = latestSlot.value;

  const begin = (): void => void newExpedition({ ...options, seed });

  return (
    <div class={styles.title}>
      <Backdrop />
      <header>
        <h1>
          <span>{t("shell.title.first")}</span> <span>{t("shell.title.second")}</span>
        </h1>
        <Flourish />
        <p>{t("shell.title.motto")}</p>
      </header>
      <div class={classes(styles.titleBoard, ui.framed)} data-surface="ink">
        <SaveNotices />
        <div class={ui.stack}>
          {latest && <ContinueButton slot={latest} />}
          <Button variant={latest ? "plain" : "primary"} size="large" autofocus={!latest} onClick={begin}>
            {t("shell.title.newExpedition")}
          </Button>
          <DailyButton />
        </div>
        <div class={ui.stack} role="group" aria-label={t("shell.title.options")}>
          {fields.map((field) => (
            <Pick
              key={field.id}
              field={field}
              value={options[field.id]!}
              onChange={(id) => setOptions({ ...options, [field.id]: id })}
            />
          ))}
          <TextField
            label={t("shell.title.seed")}
            placeholder={t("shell.title.anySeed")}
            maxLength={LONGEST_SEED}
            value={seed}
            onChange={setSeed}
            onEnter={begin}
          />
        </div>
        <div class={classes(ui.row, styles.titleTales)} role="group" aria-labelledby="title-tales">
          <span id="title-tales" class={classes(ui.soft, ui.ruled)}>
            {t("shell.title.tales")}
          </span>
          {TALE_IDS.map((game) => (
            <TaleCard key={game} game={game} kingdom={latest?.card} />
          ))}
        </div>
        <div class={classes(ui.row, styles.titleMore)}>
          <DialogButton variant="quiet" opens="slots" />
          <DialogButton variant="quiet" opens="replays" />
          <DialogButton variant="quiet" opens="codex" />
          <DialogButton variant="quiet" opens="achievements" />
          <DialogButton variant="quiet" opens="settings" />
          <DialogButton variant="quiet" opens="about" />
          {platform.kind === "desktop" && (
            <Button variant="quiet" icon={ICONS.door} onClick={() => void platform.quit()}>
              {t("shell.title.quit")}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
