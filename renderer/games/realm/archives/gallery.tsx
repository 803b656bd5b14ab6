import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { listFormat } from "#locales/formats";
import { ICONS, Icon, formatClock } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CAMPAIGN_ICONS, ERRAND_ICONS } from "../panels/icons/campaign";
import { Portrait } from "../panels/parts/pictures";
import { t } from "../text";
import styles from "./archives.module.css";
import { bySeniority } from "./makers";
import { MapPicture } from "./map-picture";
import { OpenedMap } from "./opened-map";
import { type Exhibit, mapsAmong, useExhibits } from "./use-archives";
import { placeOf } from "./words";

const MOST_FACES = 6;

function FramedMap({ map, onOpen }: { map: ArchivedMap; onOpen(): void }): JSX.Element {
  const people = bySeniority(map.makers).map(({ person }) => person);
  const names = [...new Set(people)].map((person) => t(`content.people.${person}`));
  const label = t("archives.open", { run: map.run, place: placeOf(map) });
  return (
    <button type="button" class={styles.exhibit} data-run={map.run} aria-label={label} onClick={onOpen}>
      <span class={styles.frame}>
        <MapPicture map={map} />
      </span>
      <span class={styles.plaque} data-surface="parchment">
        <small>{t("archives.number", { run: map.run })}</small>
        <strong>{placeOf(map)}</strong>
        <span>
          <Icon glyph={ERRAND_ICONS[map.errand]} /> {t(`content.errands.${map.errand}.name`)}{" "}
          <span class={ui.count}>{formatClock(map.seconds)}</span>
        </span>
      </span>
      <span class={styles.faces}>
        {people.slice(0, MOST_FACES).map((person, index) => (
          <Portrait key={index} person={person} />
        ))}
      </span>
      <span class={styles.signatures}>{listFormat({ type: "conjunction" }).format(names)}</span>
    </button>
  );
}

function EmptyFrame({ run, fault }: { run: number; fault: Extract<Exhibit["map"], string> }): JSX.Element {
  return (
    <div class={styles.exhibit} tabIndex={0} role="note" aria-label={t("archives.number", { run })}>
      <span class={styles.frame}>
        <span class={styles.ruined}>
          <Icon glyph={ICONS.warning} />
          {t(`archives.faults.${fault}`)}
        </span>
      </span>
      <span class={styles.plaque} data-surface="parchment">
        <small>{t("archives.number", { run })}</small>
      </span>
    </div>
  );
}

interface WallProps {
  exhibits: Exhibit[];
  /** The run whose map has just been put back, and takes the focus. */
  returnedTo: number | undefined;
  onOpen(run: number): void;
}

/** The latest hangs first. */
function Wall({ exhibits, returnedTo, onOpen }: WallProps): JSX.Element {
  const wall = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => wall.current!.querySelector<HTMLElement>(`[data-run="${returnedTo}"]`)?.focus(), []);
  return (
    <ul ref={wall} class={styles.wall} aria-label={t("archives.wall")}>
      {exhibits.toReversed().map(({ run, map }, index) => (
        <li key={index}>
          {typeof map === "string" ? (
            <EmptyFrame run={run} fault={map} />
          ) : (
            <FramedMap map={map} onOpen={() => onOpen(map.run)} />
          )}
        </li>
      ))}
    </ul>
  );
}

/** The Royal Archives, filling their parent. `open` is a map to begin at. */
export function ArchivesGallery({ open }: { open?: ArchivedMap }): JSX.Element {
  const exhibits = useExhibits();
  const asked = open?.run;
  const [chosen, setChosen] = useState({ run: asked, isOpen: asked !== undefined });
  useLayoutEffect(() => setChosen({ run: asked, isOpen: asked !== undefined }), [asked]);

  const maps = mapsAmong(exhibits ?? []);
  const at = chosen.isOpen ? maps.findIndex(({ run }) => run === chosen.run) : -1;
  const turnTo = (run: number): void => setChosen({ run, isOpen: true });
  const turnBy = (step: number): (() => void) | undefined => {
    const other = maps[at + step];
    return other && (() => turnTo(other.run));
  };

  function content(): JSX.Element | null {
    if (!exhibits) return null;
    if (at >= 0) {
      const onBack = (): void => setChosen({ ...chosen, isOpen: false });
      return <OpenedMap map={maps[at]!} onBack={onBack} onEarlier={turnBy(-1)} onLater={turnBy(1)} />;
    }
    if (exhibits.length > 0) return <Wall exhibits={exhibits} returnedTo={chosen.run} onOpen={turnTo} />;
    return (
      <p class={ui.empty}>
        <Icon glyph={CAMPAIGN_ICONS.archives} />
        {t("archives.empty")}
      </p>
    );
  }

  return (
    <div class={styles.gallery} data-part="archives" aria-busy={!exhibits}>
      {content()}
    </div>
  );
}
