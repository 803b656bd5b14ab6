import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { UNITS } from "#games/clans/content/units";
import { isSoldier } from "#games/clans/rulebook/board";
import { membersOf } from "#games/clans/rulebook/formations/members";
import { isOwedPromotion } from "#games/clans/rulebook/traits";
import { bearerIn } from "#games/clans/rulebook/waiting";
import type { Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import { useClans, useView } from "../../context";
import { t } from "../../text";
import { itemName } from "../../words/names";
import { FormationCard } from "./formation-card";
import { FormationTray } from "./formation-tray";
import { Frame } from "./frame";
import { HexCard } from "./hex-card";
import { Jobs } from "./jobs";
import { LinkTray, Membership } from "./link-tools";
import { OrderTray } from "./order-tray";
import { Promotions, Treasures, carriedTreasures } from "./outfitting";
import { PatrolTray } from "./patrol-tray";
import styles from "./trays.module.css";
import { UnitCard } from "./unit-card";

function ModeTray(): JSX.Element | null {
  const mode = useClans().mode.value;
  if (mode.kind === "patrol") return <PatrolTray waypoints={mode.waypoints} />;
  return mode.kind === "link" ? <LinkTray /> : null;
}

/** Its members are promoted one after another, without being singled out. */
function FormationTrays({ formation, unit }: { formation: Formation; unit: Unit }): JSX.Element {
  const owed = [unit, ...membersOf(useClans().view.value, formation)].find(isOwedPromotion);
  return (
    <div class={styles.trays}>
      {owed && (
        <Promotions unit={owed} title={t("clansCommand.formation.promote", { name: itemName(owed.kind) })} />
      )}
      <ModeTray />
      <FormationTray formation={formation} unit={unit} />
    </div>
  );
}

function Trays({ unit }: { unit: Unit }): JSX.Element {
  /** Whether the player has opened or closed a unit's treasures. They lie open for one who waits for a treasure. */
  const [toggled, setToggled] = useState<{ id: number; isOpen: boolean } | null>(null);
  const canEquip = useView(({ clan }) => carriedTreasures(clan).length > 0) && isSoldier(unit);
  const isBearer = useView((view) => bearerIn(view)?.id) === unit.id && !isOwedPromotion(unit);
  const isOpen = toggled?.id === unit.id ? toggled.isOpen : isBearer;
  const setOpen = (open: boolean): void => setToggled({ id: unit.id, isOpen: open });
  const toggle = (): void => setOpen(!isOpen);
  return (
    <div class={styles.trays}>
      {isOpen && <Treasures unit={unit} onChosen={() => setOpen(false)} />}
      {!isOpen && isOwedPromotion(unit) && <Promotions unit={unit} />}
      {UNITS[unit.kind].role === "worker" && <Jobs worker={unit} />}
      <ModeTray />
      <OrderTray unit={unit} equipping={canEquip ? { isOpen, toggle } : undefined} />
    </div>
  );
}

/** A selected city has a panel of its own. */
export function SelectionPanel(): JSX.Element | null {
  const context = useClans();
  const [selection, unit, formation] = [context.selection.value, context.unit.value, context.formation.value];
  if (selection?.kind === "hex") {
    return (
      <Frame>
        <HexCard hex={selection.hex} />
      </Frame>
    );
  }
  if (!unit) return null;
  const trays = formation ? <FormationTrays formation={formation} unit={unit} /> : <Trays unit={unit} />;
  return (
    <>
      <Frame unit={(formation ?? unit).id}>
        {formation ? <FormationCard formation={formation} /> : <UnitCard unit={unit} />}
        {!formation && <Membership unit={unit} />}
      </Frame>
      {!context.run.watching && trays}
    </>
  );
}
