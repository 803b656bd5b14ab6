import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { UNITS } from "#games/clans/content/units";
import { isSoldier } from "#games/clans/rulebook/board";
import { isOwedPromotion } from "#games/clans/rulebook/traits";
import { bearerIn } from "#games/clans/rulebook/waiting";
import type { Unit } from "#games/clans/state/entities";
import { useClans, useView } from "../../context";
import { Frame } from "./frame";
import { HexCard } from "./hex-card";
import { Jobs } from "./jobs";
import { OrderTray } from "./order-tray";
import { Promotions, Treasures, carriedTreasures } from "./outfitting";
import { PatrolTray } from "./patrol-tray";
import styles from "./trays.module.css";
import { UnitCard } from "./unit-card";

function Trays({ unit }: { unit: Unit }): JSX.Element {
  /** Whether the player has opened or closed a unit's treasures. They lie open for one who waits for a treasure. */
  const [toggled, setToggled] = useState<{ id: number; isOpen: boolean } | null>(null);
  const canEquip = useView(({ clan }) => carriedTreasures(clan).length > 0) && isSoldier(unit);
  const isBearer = useView((view) => bearerIn(view)?.id) === unit.id && !isOwedPromotion(unit);
  const isOpen = toggled?.id === unit.id ? toggled.isOpen : isBearer;
  const setOpen = (open: boolean): void => setToggled({ id: unit.id, isOpen: open });
  const toggle = (): void => setOpen(!isOpen);
  const mode = useClans().mode.value;
  return (
    <div class={styles.trays}>
      {isOpen && <Treasures unit={unit} onChosen={() => setOpen(false)} />}
      {!isOpen && isOwedPromotion(unit) && <Promotions unit={unit} />}
      {UNITS[unit.kind].role === "worker" && <Jobs worker={unit} />}
      {mode.kind === "patrol" && <PatrolTray waypoints={mode.waypoints} />}
      <OrderTray unit={unit} equipping={canEquip ? { isOpen, toggle } : undefined} />
    </div>
  );
}

/** A selected city has a panel of its own. */
export function SelectionPanel(): JSX.Element | null {
  const context = useClans();
  const [selection, unit] = [context.selection.value, context.unit.value];
  if (selection?.kind === "hex") {
    return (
      <Frame>
        <HexCard hex={selection.hex} />
      </Frame>
    );
  }
  if (!unit) return null;
  return (
    <>
      <Frame unit={unit.id}>
        <UnitCard unit={unit} />
      </Frame>
      {!context.run.watching && <Trays unit={unit} />}
    </>
  );
}
