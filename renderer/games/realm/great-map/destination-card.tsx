import type { ComponentChildren, JSX } from "preact";
import type { RewardId } from "#games/realm/content/rewards";
import type { TwistId } from "#games/realm/content/twists";
import type { DestinationView } from "#games/realm/view/campaign-types";
import type { Scenery } from "#games/realm/view/types";
import { Badge, type Glyph, ICONS, Icon, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { errandText, rewardText, twistTexts } from "../panels/descriptions";
import { CAMPAIGN_ICONS, ERRAND_ICONS, REWARD_ICONS } from "../panels/icons/campaign";
import { t } from "../text";
import styles from "./destinations.module.css";
import { Sketch } from "./pictures";

interface TermProps {
  icon: Glyph;
  /** What the icon stands for. */
  meaning?: string;
  tone?: string | undefined;
  children: ComponentChildren;
}

function Term({ icon, meaning, tone, children }: TermProps): JSX.Element {
  return (
    <span class={classes(styles.term, tone)}>
      <Icon glyph={icon} />
      {meaning && <span class={ui.forReaders}>{meaning}</span>}
      <span>{children}</span>
    </span>
  );
}

function Twist({ id }: { id: TwistId }): JSX.Element {
  const { gift, cost } = twistTexts(id);
  return (
    <>
      <Term icon={CAMPAIGN_ICONS.twist}>
        <b>{t(`content.twists.${id}.name`)}</b>
      </Term>
      <Term icon={ICONS.plus} meaning={t("greatMap.destinations.gift")} tone={ui.good}>
        {gift}
      </Term>
      <Term icon={ICONS.minus} meaning={t("greatMap.destinations.cost")} tone={ui.danger}>
        {cost}
      </Term>
    </>
  );
}

function Reward({ id }: { id: RewardId }): JSX.Element {
  return (
    <Term icon={REWARD_ICONS[id]} meaning={t("greatMap.destinations.reward")}>
      <b>{t(`content.rewards.${id}.name`)}</b> {rewardText(id)}
    </Term>
  );
}

interface CardProps {
  destination: DestinationView;
  sketch: Scenery | undefined;
  isChosen: boolean;
  /** It is the map that was just lost. */
  isSame: boolean;
  onChoose: () => void;
}

export function DestinationCard({ destination, sketch, isChosen, isSame, onChoose }: CardProps): JSX.Element {
  const { shape, width, height, errand, twist, reward } = destination;
  const land = { shape: t(`content.shapes.${shape}.name`), width, height };
  return (
    <button
      type="button"
      role="radio"
      class={styles.card}
      data-surface={isChosen ? "parchment" : "ink"}
      data-errand={errand}
      aria-checked={isChosen}
      tabIndex={isChosen ? 0 : -1}
      onClick={onChoose}
    >
      <span class={styles.words}>
        <strong>
          <Icon glyph={ERRAND_ICONS[errand]} />
          {t(`content.errands.${errand}.name`)}
          {isSame && <Badge icon={ICONS.again}>{t("greatMap.destinations.same")}</Badge>}
        </strong>
        <span class={styles.errand}>{errandText(errand)}</span>
        {twist && <Twist id={twist} />}
        {reward && <Reward id={reward} />}
      </span>
      <span class={styles.land}>
        <Sketch scenery={sketch} />
        {errand !== "ford" && <small class={ui.soft}>{t("greatMap.destinations.land", land)}</small>}
        {isChosen && (
          <span class={styles.seal}>
            <Icon glyph={ICONS.check} />
          </span>
        )}
      </span>
    </button>
  );
}
