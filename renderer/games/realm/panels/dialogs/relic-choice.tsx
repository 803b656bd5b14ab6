import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STORY_FRAGMENTS } from "#games/realm/content/places";
import type { RelicId } from "#games/realm/content/relics";
import type { RealmView } from "#games/realm/view/types";
import { Button, Dialog, Medallion, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { relicAbout } from "../descriptions";
import { MAP_ICONS } from "../icons/map";
import { RELIC_ICONS } from "../icons/relics";
import styles from "../styles/dialogs.module.css";
import hudStyles from "../styles/hud.module.css";
import { useEvents, useRealm, useView } from "../use-realm";
import { storyOf } from "../words";

function Fragment({ number }: { number: number }): JSX.Element {
  const { title, text } = storyOf(number);
  return (
    <blockquote class={styles.fragment}>
      <h3>{title}</h3>
      <p>{text}</p>
      <small class={ui.soft}>{t("realm.story.fragment", { number, all: STORY_FRAGMENTS })}</small>
    </blockquote>
  );
}

function Relic({ id, onPick }: { id: RelicId; onPick: () => void }): JSX.Element {
  return (
    <button type="button" class={styles.relic} data-part="relic" data-surface="ink" onClick={onPick}>
      <Medallion icon={RELIC_ICONS[id]} colour="var(--influence)" />
      <strong>{t(`content.relics.${id}.name`)}</strong>
      <span>{relicAbout(id)}</span>
    </button>
  );
}

/** The fragments that a saved game had yet to show, because their relics had not been chosen. */
function fragmentsAwaiting({ storyFragments, fragmentsOnOffer }: RealmView): number[] {
  return Array.from({ length: storyFragments }, (_, index) => index + 1).slice(
    storyFragments - fragmentsOnOffer,
  );
}

/** What a ruin gave up. The choice can be put off, and then waits as a small button over the map. */
export function RelicChoice(): JSX.Element | null {
  const context = useRealm();
  const offer = useView(({ relicOffer }) => relicOffer);
  const playing = useView(({ phase }) => phase === "playing");
  const [unread, setUnread] = useState(() => fragmentsAwaiting(context.view.peek()));
  const [putOff, setPutOff] = useState(false);

  useEvents((event) => {
    if (event.type === "storyFound") setUnread((earlier) => [...earlier, event.fragment]);
    if (event.type === "investigated" && event.first && event.kind === "ruin") setPutOff(false);
    if (event.type === "spoilChosen" && event.spoil === "relic") setPutOff(false);
  });

  const [fragment] = unread;
  const hasChoice = offer.length > 0;
  if (!playing || (!hasChoice && fragment === undefined)) return null;
  if (putOff && hasChoice) {
    return (
      <Button
        variant="primary"
        class={hudStyles.beckons}
        icon={MAP_ICONS.ruin}
        onClick={() => setPutOff(false)}
      >
        {t("realm.relics.choose")}
      </Button>
    );
  }

  const turnPage = (): void => setUnread((earlier) => earlier.slice(1));
  const pick = async (relic: RelicId): Promise<void> => {
    if (await context.give({ type: "chooseRelic", relic })) turnPage();
  };
  const leave = hasChoice ? () => setPutOff(true) : turnPage;
  return (
    <Dialog
      title={t("realm.relics.title")}
      size="wide"
      surface="parchment"
      onClose={leave}
      closesOutside={false}
      actions={
        <Button size="small" onClick={leave}>
          {t(hasChoice ? "realm.relics.later" : "realm.relics.onward")}
        </Button>
      }
    >
      {fragment !== undefined && <Fragment number={fragment} />}
      {hasChoice && (
        <>
          <h3 class={ui.ruled}>{t("realm.relics.takeOne")}</h3>
          <div key={offer.join()} class={classes(styles.relics, ui.settling)}>
            {offer.map((id) => (
              <Relic key={id} id={id} onPick={() => void pick(id)} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
