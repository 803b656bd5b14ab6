// All that opens over the map: the clan's pages, and the opening and the ending of a game.
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { keysOf } from "#core/objects";
import { waitingIn } from "#games/clans/rulebook/waiting";
import { Button, Dialog, type Glyph } from "#ui";
import { type Page, useClans, useView } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { t } from "../text";
import { useLull } from "../use-lull";
import { ChroniclePage } from "./chronicle/chronicle-page";
import { ClansPage } from "./clans/clans-page";
import { Ending } from "./ending/ending";
import { GovernmentPage } from "./government/government-page";
import { Opening } from "./opening/opening";
import styles from "./pages.module.css";
import { ResearchPage } from "./research/research-page";
import { TreasuryPage } from "./treasury/treasury-page";
import { VictoryPage } from "./victory/victory-page";

const PAGES: Record<Page, { icon: Glyph; Body: ComponentType }> = {
  research: { icon: CLANS_ICONS.research, Body: ResearchPage },
  government: { icon: CLANS_ICONS.government, Body: GovernmentPage },
  treasury: { icon: CLANS_ICONS.treasure, Body: TreasuryPage },
  clans: { icon: CLANS_ICONS.clans, Body: ClansPage },
  victory: { icon: CLANS_ICONS.victory, Body: VictoryPage },
  chronicle: { icon: CLANS_ICONS.chronicle, Body: ChroniclePage },
};

function OpenPage({ shown }: { shown: Page }): JSX.Element {
  const { page } = useClans();
  const { icon, Body } = PAGES[shown];
  const close = (): void => void (page.value = null);
  const tabs = (
    <>
      {keysOf(PAGES).map((id) => (
        <Button
          key={id}
          variant="quiet"
          size="small"
          icon={PAGES[id].icon}
          aria-pressed={id === shown}
          onClick={() => (page.value = id)}
        >
          {t(`clansPages.${id}.name`)}
        </Button>
      ))}
      <Button class={styles.leave} variant="primary" size="small" onClick={close}>
        {t("clansPages.toMap")}
      </Button>
    </>
  );
  return (
    <div class={styles.page}>
      <Dialog title={t(`clansPages.${shown}.name`)} icon={icon} size="vast" onClose={close} actions={tabs}>
        <Body />
      </Dialog>
    </div>
  );
}

/** An offer lapses as the turn ends, so each is put before the player once. */
function useOffers(): void {
  const { page, isMyTurn } = useClans();
  const isOffered = useView((view) => waitingIn(view).some(({ kind }) => kind === "offer"));
  const isDue = useLull(isMyTurn.value && isOffered);
  useEffect(() => void (isDue && (page.value = "clans")), [isDue]);
}

export function Pages(): JSX.Element {
  const shown = useClans().page.value;
  useOffers();
  return (
    <>
      {shown && <OpenPage shown={shown} />}
      <Opening />
      <Ending />
    </>
  );
}
