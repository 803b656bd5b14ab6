import type { JSX } from "preact";
import { MILESTONES, type MilestoneId } from "#games/realm/content/progress";
import { useBannerQueue } from "#kit/banner-queue";
import { settings } from "#platform/settings";
import { Button, ICONS, Medallion, announce, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../text";
import { milestoneAbout } from "./descriptions";
import { Coins } from "./parts/price";
import styles from "./styles/over-map.module.css";
import { useEvents, useView } from "./use-realm";
import { amountsText } from "./words";

const SHOWN_MS = 5000;

function MilestoneScroll({ id, onDismiss }: { id: MilestoneId; onDismiss: () => void }): JSX.Element {
  const figures = useView((view) => view.figures);
  return (
    <div class={classes(styles.milestone, ui.framed)} data-surface="parchment">
      <Medallion icon={ICONS.star} />
      <div>
        <h2>{t(`content.milestones.${id}.name`)}</h2>
        <p>{milestoneAbout(id, figures)}</p>
      </div>
      <Coins of={MILESTONES[id]} sign="+" />
      <Button variant="quiet" icon={ICONS.check} aria-label={t("realm.dismiss")} onClick={onDismiss} />
    </div>
  );
}

/** Shows milestones one at a time, over the top of the map. Clicks pass through them, and the game goes on. While `held`, they wait. */
export function Milestones({ held }: { held: boolean }): JSX.Element | null {
  const { shown, change, dismiss } = useBannerQueue<MilestoneId>(() => SHOWN_MS, held);
  useEvents((event) => {
    if (event.type !== "milestone") return;
    const id = event.milestone;
    announce(`${t(`content.milestones.${id}.name`)}. ${amountsText(MILESTONES[id])}`);
    if (settings.peek().toasts && id !== "ascension") change((ids) => [...ids, id]);
  });

  return shown ? <MilestoneScroll key={shown} id={shown} onDismiss={dismiss} /> : null;
}
