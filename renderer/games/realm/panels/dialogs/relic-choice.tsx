import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Command } from "#games/realm/commands/schema";
import { INVESTIGATION } from "#games/realm/content/places";
import type { RelicId } from "#games/realm/content/relics";
import { nextFragment } from "#games/realm/content/story";
import { Button, Dialog, ICONS, classes, topDialog } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { fragmentCaption, storyOutlook } from "../../story/fragments";
import { t } from "../../text";
import { relicAbout } from "../descriptions";
import { MAP_ICONS } from "../icons/map";
import { PairNote } from "../parts/pair-note";
import { RelicPicture } from "../parts/pictures";
import { Coins } from "../parts/price";
import { SecondLook } from "../parts/warrant-buttons";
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
      <small class={ui.soft}>{fragmentCaption(number)}</small>
    </blockquote>
  );
}

/** Says why a ruin had no fragment to give. */
function NoFragment(): JSX.Element | null {
  const why = useView((view) => (nextFragment(view) === undefined ? storyOutlook(view) : null));
  return why ? <p class={classes(styles.fragment, ui.soft)}>{why}</p> : null;
}

interface RelicProps {
  id: RelicId;
  /** The relics that it may make a pair with. */
  held: RelicId[];
  onPick: (id: RelicId) => void;
}

function Relic({ id, held, onPick }: RelicProps): JSX.Element {
  return (
    <button
      type="button"
      class={styles.relic}
      data-part="relic"
      data-surface="ink"
      onClick={() => onPick(id)}
    >
      <RelicPicture id={id} />
      <strong>{t(`content.relics.${id}.name`)}</strong>
      <span>{relicAbout(id)}</span>
      <PairNote relic={id} held={held} />
    </button>
  );
}

/** The offer and, once one is picked with every slot full, the question of which to give up for it. */
function Offer({
  offer,
  onTake,
}: {
  offer: RelicId[];
  onTake: (relic: RelicId, giveUp?: RelicId) => void;
}): JSX.Element {
  const held = useView(({ relics }) => relics);
  const slots = useView(({ figures }) => figures.relicSlots.value);
  const [wanted, setWanted] = useState<RelicId | null>(null);
  // The card that was pressed has gone, and the focus must not go with it.
  useEffect(() => topDialog.peek()?.querySelector<HTMLElement>("[data-part=sheet]")?.focus(), [wanted]);
  const isFull = held.length >= slots;
  if (wanted) {
    return (
      <>
        <h3 class={ui.ruled}>{t("realm.relics.giveUp", { relic: t(`content.relics.${wanted}.name`) })}</h3>
        <p>{relicAbout(wanted)}</p>
        <div key="held" class={classes(styles.heldRelics, ui.settling)}>
          {held.map((id) => (
            <Relic key={id} id={id} held={[...held, wanted]} onPick={() => onTake(wanted, id)} />
          ))}
        </div>
        <Button size="small" icon={ICONS.back} onClick={() => setWanted(null)}>
          {t("realm.relics.back")}
        </Button>
      </>
    );
  }
  return (
    <>
      <h3 class={ui.ruled}>{t("realm.relics.takeOne")}</h3>
      <div key="offer" class={classes(styles.relics, ui.settling)}>
        {offer.map((id) => (
          <Relic key={id} id={id} held={held} onPick={isFull ? setWanted : onTake} />
        ))}
      </div>
      <p class={ui.soft}>
        {t(isFull ? "realm.relics.full" : "realm.relics.slots", { held: held.length, slots })}
      </p>
    </>
  );
}

/** What a ruin or a wave gave up. The choice can be put off, and then waits as a small button over the map. */
export function RelicChoice(): JSX.Element | null {
  const context = useRealm();
  const offer = useView(({ relicOffer }) => relicOffer);
  const playing = useView(({ phase }) => phase === "playing");
  // A saved game has yet to show the fragments whose relics were not chosen.
  const [unread, setUnread] = useState(context.view.peek().fragmentsOnOffer);
  const [putOff, setPutOff] = useState(false);
  const [isSpoil, setIsSpoil] = useState(false);

  /** It does not break in on a fight. */
  const open = (asSpoil: boolean): void => {
    setPutOff(context.view.peek().fronts.length > 0);
    setIsSpoil(asSpoil);
  };
  useEvents((event) => {
    if (event.type === "storyFound") setUnread((earlier) => [...earlier, event.fragment]);
    if (event.type === "investigated" && event.first && event.kind === "ruin") open(false);
    if (event.type === "spoilChosen" && event.spoil === "relic") open(true);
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
  const settle = async (command: Command): Promise<void> => {
    if (await context.give(command)) turnPage();
  };
  const leave = hasChoice ? () => setPutOff(true) : turnPage;
  return (
    <Dialog
      title={t(isSpoil ? "realm.relics.fromWave" : "realm.relics.title")}
      size="wide"
      surface="parchment"
      onClose={leave}
      closesOutside={false}
      actions={
        <>
          <Button size="small" onClick={leave}>
            {t(hasChoice ? "realm.relics.later" : "realm.relics.onward")}
          </Button>
          {hasChoice && <SecondLook />}
          {hasChoice && (
            <Button size="small" onClick={() => void settle({ type: "declineRelics" })}>
              {t("realm.relics.decline")}
              <Coins of={INVESTIGATION.declineReward} sign="+" />
            </Button>
          )}
        </>
      }
    >
      {fragment !== undefined && <Fragment number={fragment} />}
      {fragment === undefined && !isSpoil && <NoFragment />}
      {hasChoice && (
        <Offer
          key={offer.join()}
          offer={offer}
          onTake={(relic, giveUp) => void settle({ type: "chooseRelic", relic, ...(giveUp && { giveUp }) })}
        />
      )}
    </Dialog>
  );
}
