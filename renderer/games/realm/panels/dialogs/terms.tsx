import type { JSX, RenderableProps } from "preact";
import { Button, Dialog, type Glyph, ICONS, Medallion } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { craftText, errandText, handicapText, natureText, rewardText, twistTexts } from "../descriptions";
import { CAMPAIGN_ICONS, CRAFT_ICONS, ERRAND_ICONS, REWARD_ICONS } from "../icons/campaign";
import { NATURE_ICONS } from "../icons/natures";
import styles from "../styles/campaign.module.css";
import { useRealm } from "../use-realm";

function Term({ icon, title, children }: RenderableProps<{ icon: Glyph; title: string }>): JSX.Element {
  return (
    <li>
      <Medallion icon={icon} />
      <div>
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}

/** All that sets this run apart, and the way to give it up. */
export function TermsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const context = useRealm();
  // The dialog holds the game, so the whole view can be read without waking for each tick.
  const { errand, nature, twist, reward, depth, beacon } = context.view.value;
  const turnBack = (): void => {
    onClose();
    context.confirmation.value = {
      words: () => {
        const { title, about, name } = t("campaign.turnBack", { returnObjects: true });
        return { title, about, confirm: name };
      },
      onConfirm: () => void context.give({ type: "turnBack" }),
    };
  };
  const actions = (
    <>
      {beacon.state === "unlit" && !context.run.watching && (
        <Button icon={CAMPAIGN_ICONS.turnBack} onClick={turnBack}>
          {t("campaign.turnBack.name")}
        </Button>
      )}
      <Button variant="primary" autofocus onClick={onClose}>
        {t("campaign.terms.close")}
      </Button>
    </>
  );
  const titled = (term: "errand" | "craft" | "twist" | "reward", name: string): string =>
    t(`campaign.terms.${term}`, { name });
  return (
    <Dialog
      title={t("campaign.terms.title")}
      icon={ICONS.compass}
      size="wide"
      onClose={onClose}
      actions={actions}
    >
      <ul class={styles.terms}>
        <Term
          icon={ERRAND_ICONS[errand.kind]}
          title={titled("errand", t(`content.errands.${errand.kind}.name`))}
        >
          <p>{errandText(errand.kind)}</p>
        </Term>
        {twist && (
          <Term icon={CAMPAIGN_ICONS.twist} title={titled("twist", t(`content.twists.${twist}.name`))}>
            <p class={ui.good}>{twistTexts(twist).gift}</p>
            <p class={ui.warning}>{twistTexts(twist).cost}</p>
          </Term>
        )}
        {nature && (
          <>
            <Term icon={NATURE_ICONS[nature.id]} title={t(`content.natures.${nature.id}.name`)}>
              <p>{natureText(nature.id)}</p>
            </Term>
            <Term
              icon={CRAFT_ICONS[nature.craft]}
              title={titled("craft", t(`content.crafts.${nature.craft}.name`))}
            >
              <p>{craftText(nature.craft)}</p>
            </Term>
          </>
        )}
        {reward && (
          <Term icon={REWARD_ICONS[reward]} title={titled("reward", t(`content.rewards.${reward}.name`))}>
            <p>{rewardText(reward)}</p>
          </Term>
        )}
        {depth > 0 && (
          <Term icon={CAMPAIGN_ICONS.depth} title={t("campaign.terms.depth", { depth })}>
            {Array.from({ length: depth }, (_, index) => (
              <p key={index}>{handicapText(index + 1)}</p>
            ))}
          </Term>
        )}
      </ul>
    </Dialog>
  );
}
