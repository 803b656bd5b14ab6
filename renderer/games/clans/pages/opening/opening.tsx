// The wandering tribe's story, told before a clan's first move.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownUnits } from "#games/clans/rulebook/board";
import { isResting } from "#games/clans/rulebook/rest";
import type { ClansView } from "#games/clans/view/types";
import { Button, Dialog, ICONS } from "#ui";
import { useClans, useView } from "../../context";
import { t } from "../../text";
import { useLull } from "../../use-lull";
import { leaderName, nameOf } from "../../words/names";
import { BEATS, beatPicture } from "../pictures/beats";
import styles from "./opening.module.css";

function hasYetToMove(view: ClansView): boolean {
  return view.turn === 1 && view.ownCities.length === 0 && ownUnits(view).every(isResting);
}

export function Opening(): JSX.Element | null {
  const { isMyTurn } = useClans();
  const clan = useView((view) => view.clan.id);
  const isFresh = useView(hasYetToMove);
  // A game that is opened after its first move starts past the last beat, so that an undo does not bring them back.
  const [place, setPlace] = useState(isMyTurn.value && !isFresh ? BEATS.length : 0);
  const beat = BEATS[place];
  const isDue = useLull(isFresh && isMyTurn.value);
  if (!beat || !isDue) return null;

  const skip = (): void => setPlace(BEATS.length);
  const isLast = place === BEATS.length - 1;
  const actions = (
    <>
      <Button variant="quiet" onClick={skip}>
        {t("clansPages.opening.skip")}
      </Button>
      <span class={styles.pips} aria-hidden="true">
        {BEATS.map((each) => (
          <i key={each} data-shown={each === beat} />
        ))}
      </span>
      <Button
        class={styles.onward}
        variant="primary"
        icon={ICONS.onward}
        autofocus
        onClick={() => setPlace(place + 1)}
      >
        {t(isLast ? "clansPages.opening.play" : "clansPages.opening.next")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t(`clansPages.opening.${beat}.title`)}
      size="wide"
      closesOutside={false}
      onClose={skip}
      actions={actions}
    >
      <figure class={styles.beat} aria-live="polite">
        <img key={beat} src={beatPicture(beat, clan)} alt="" />
        <figcaption>
          {t(`clansPages.opening.${beat}.story`, { clan: nameOf(`clans.${clan}`), leader: leaderName(clan) })}
        </figcaption>
      </figure>
    </Dialog>
  );
}
