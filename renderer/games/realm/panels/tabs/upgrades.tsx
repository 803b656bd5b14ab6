import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  TECHNIQUE_PAIRS,
  UPGRADES,
  UPGRADE_IDS,
  type UpgradeGroup,
  type UpgradeId,
  rivalOf,
} from "#games/realm/content/upgrades";
import { ICONS, Medallion } from "#ui";
import { t } from "../../text";
import { GROUP_ICONS } from "../icons/upgrades";
import styles from "../styles/cards.module.css";
import { useRealm, useUnlocked, useView } from "../use-realm";
import { UpgradeCard } from "./upgrade-card";

export function upgradesOf(group: UpgradeGroup): UpgradeId[] {
  return UPGRADE_IDS.filter((id) => UPGRADES[id].group === group);
}

/** A tier's node, the line on to the next, and its cards hanging below. */
function Branch({ group, leadsOn }: { group: UpgradeGroup; leadsOn?: boolean }): JSX.Element | null {
  const ascensions = useView((view) => view.ascensions);
  const ids = upgradesOf(group).filter(
    (id) => !rivalOf(id) && (UPGRADES[id].fromAscensions ?? 0) <= ascensions,
  );
  const unlocked = useUnlocked(ids[0] && UPGRADES[ids[0]].needs);
  if (ids.length === 0) return null;
  return (
    <section class={styles.branch} data-group={group} data-unlocked={unlocked}>
      <h2>
        <Medallion icon={unlocked ? GROUP_ICONS[group] : ICONS.lock} />
        {t(`content.upgradeGroups.${group}`)}
        {leadsOn && (
          <svg class={styles.branchLine} aria-hidden="true">
            <line x1="0" y1="50%" x2="100%" y2="50%" />
          </svg>
        )}
      </h2>
      <div class={styles.cards}>
        {ids.map((id) => (
          <UpgradeCard key={id} id={id} />
        ))}
      </div>
    </section>
  );
}

/** The Master Techniques of which a run can learn only one in each pair, without the warrant for both. */
function TechniquePairs(): JSX.Element | null {
  const mayLearnBoth = useView(({ upgrades }) => upgrades.polymath.maxed);
  if (!useUnlocked("masterTechniques")) return null;
  return (
    <section class={styles.pairs} data-guide="techniques">
      <h2>
        <Medallion icon={GROUP_ICONS.master} />
        {t(mayLearnBoth ? "realm.upgrades.both" : "realm.upgrades.either")}
      </h2>
      {TECHNIQUE_PAIRS.map(([one, other]) => (
        <div key={one} class={styles.pair}>
          <UpgradeCard id={one} />
          <b>{t(mayLearnBoth ? "realm.upgrades.and" : "realm.upgrades.or")}</b>
          <UpgradeCard id={other} />
        </div>
      ))}
    </section>
  );
}

export function UpgradesTab(): JSX.Element {
  const hasLegacy = useView(({ ascensions, purse }) => ascensions > 0 || purse.cp > 0);
  // The pairs come first while one is still to be decided, but no card moves while the tab is open.
  const { upgrades, unlocked } = useRealm().view.peek();
  const [pairsLead] = useState(
    unlocked.includes("masterTechniques") &&
      TECHNIQUE_PAIRS.some((pair) => pair.every((id) => !upgrades[id].maxed)),
  );
  return (
    <div class={styles.tree}>
      {pairsLead && <TechniquePairs />}
      <Branch group="basic" leadsOn />
      <Branch group="advanced" leadsOn />
      <Branch group="master" />
      <Branch group="influence" />
      {!pairsLead && <TechniquePairs />}
      {hasLegacy && <Branch group="legacy" />}
      <Branch group="warrant" />
    </div>
  );
}
