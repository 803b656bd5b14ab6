// The whole screen, until a game has begun.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MOST_SEED_LENGTH } from "#games/clans/content/setup";
import { useShell } from "#kit/shell";
import { Button, ICONS, TextField, classes } from "#ui";
import { IconButton } from "#ui/icon-button";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { t } from "../../text";
import { OrderButton } from "../parts/orders";
import { beatPicture } from "../pictures/beats";
import { type Choices, beginOrder, firstChoices, seedAskedFor, withClan } from "./choices";
import { ClanChoice } from "./clan-choice";
import { Seats } from "./seats";
import styles from "./setup.module.css";
import { WorldChoice } from "./world-choice";

function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

export function SetupPage(): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const isNewcomer = !Object.keys(context.run.profile?.records ?? {}).some((id) => id.startsWith("clans."));
  const { openDialog } = useShell();
  const [choices, setChoices] = useState(() => firstChoices(view, isNewcomer));
  useEffect(() => void (seedAskedFor.value = null), []);
  const [pressed, setPressed] = useState(view.seat);
  const { sitters, seed, shape } = choices;
  const change = (part: Partial<Choices>): void => setChoices({ ...choices, ...part });
  const chooser = sitters[pressed]?.clan ? pressed : sitters.findIndex(({ clan }) => clan);
  const isHotSeat = sitters.filter(({ clan }) => clan).length > 1;

  return (
    <div class={styles.setup} data-part="clans-setup">
      <img class={styles.backdrop} src={beatPicture("fog", view.clan.id)} alt="" />
      <header>
        <h1>{t("clans.name")}</h1>
        <p>{t("clansPages.setup.about")}</p>
        <IconButton
          label={t("shell.settings.title")}
          icon={ICONS.settings}
          onClick={() => openDialog("settings")}
        />
        <Button size="small" icon={ICONS.menu} onClick={() => openDialog("menu")}>
          {t("shell.menu.title")}
        </Button>
      </header>
      <section class={classes(styles.panel, ui.framed)} data-surface="ink">
        <ClanChoice
          title={t(isHotSeat ? "clansPages.setup.clanFor" : "clansPages.setup.clan", { seat: chooser + 1 })}
          clan={sitters[chooser]!.clan!}
          onChoose={(clan) => change({ sitters: withClan(sitters, chooser, clan) })}
        />
        <Seats
          sitters={sitters}
          shape={shape}
          chooser={chooser}
          onChoose={setPressed}
          onChange={(seated) => change({ sitters: seated })}
        />
      </section>
      <section class={classes(styles.panel, ui.framed)} data-surface="ink">
        <WorldChoice choices={choices} isNewcomer={isNewcomer} onChange={change} />
        <div class={styles.seed}>
          <TextField
            label={t("clansPages.setup.seed")}
            value={seed}
            placeholder={view.seed}
            maxLength={MOST_SEED_LENGTH}
            onChange={(typed) => change({ seed: typed })}
          />
          <IconButton
            label={t("clansPages.setup.reroll")}
            icon={ICONS.again}
            onClick={() => change({ seed: randomSeed() })}
          />
        </div>
        <div class={styles.begin} data-focus-first>
          <OrderButton
            order={beginOrder({ ...choices, seed: seed.trim().normalize() || view.seed })}
            name={t("clansPages.setup.begin")}
            variant="primary"
            size="large"
          />
        </div>
      </section>
    </div>
  );
}
