import type { JSX, RenderableProps } from "preact";
import type { UnlockId } from "#games/realm/content/progress";
import type { RealmView } from "#games/realm/view/types";
import type { ActionId } from "#input/actions";
import { type Glyph, classes } from "#ui";
import { byId, progressOf } from "../../lookups";
import { type English, t } from "../../text";
import { craftText } from "../descriptions";
import { CRAFT_ICONS } from "../icons/campaign";
import { FRONT_ICONS } from "../icons/fronts";
import { MAP_ICONS } from "../icons/map";
import { ORDER_ICONS } from "../icons/things";
import hudStyles from "../styles/hud.module.css";
import styles from "../styles/over-map.module.css";
import { useRealm, useSecondsUntil, useUnlocked, useView } from "../use-realm";
import { ToolButton } from "./tool-button";
import { Warrants } from "./warrants";

interface Slot {
  id: keyof English["realm"]["tools"];
  icon: Glyph;
  action: ActionId;
  needs?: UnlockId;
  offer?: keyof RealmView["offers"];
}

const FLARE: Slot = {
  id: "flare",
  icon: FRONT_ICONS.flare,
  action: "toolFlare",
  needs: "flares",
  offer: "flare",
};

const TOOLS: Slot[] = [
  { id: "worker", icon: MAP_ICONS.worker, action: "toolWorker", needs: "workers", offer: "worker" },
  { id: "tower", icon: MAP_ICONS.tower, action: "toolTower", needs: "towers", offer: "tower" },
  { id: "route", icon: MAP_ICONS.route, action: "toolRoute", needs: "routes", offer: "merchant" },
  { id: "hint", icon: ORDER_ICONS.hint, action: "toolHint", needs: "knowledge" },
  FLARE,
];

const ORDERS: Slot[] = [
  { id: "explore", icon: ORDER_ICONS.explore, action: "orderExplore", needs: "explore" },
  { id: "patrol", icon: ORDER_ICONS.patrol, action: "toolPatrol", needs: "explore" },
  { id: "guard", icon: ORDER_ICONS.guard, action: "toolGuard", needs: "explore" },
  { id: "home", icon: ORDER_ICONS.home, action: "orderHome" },
  { id: "halt", icon: ORDER_ICONS.halt, action: "orderHalt" },
];

/** While there is a front, what answers it takes the keys of Route, Patrol and Guard. */
const AGAINST_FRONT: Partial<Record<Slot["id"], Slot | []>> = {
  route: [],
  flare: { ...FLARE, action: "toolRoute" },
  patrol: { id: "muster", icon: FRONT_ICONS.muster, action: "toolPatrol" },
  guard: { id: "stand", icon: FRONT_ICONS.stand, action: "toolGuard" },
};

/** A shade over the flare's button, which is swept away as the wait runs out. */
function FlareDial(): JSX.Element | null {
  const wait = useView(({ flareWait }) => flareWait);
  const done = useView(({ tick }) => wait && Math.round(100 * progressOf(wait, tick)), [wait]);
  const left = useSecondsUntil(wait?.end);
  if (!wait) return null;
  return (
    <span class={styles.dial} data-part="dial" style={{ "--done": `${done}%` }} aria-hidden="true">
      {left}
    </span>
  );
}

function SlotButton({ id, icon, action, needs, offer: offerId }: Slot): JSX.Element | null {
  const { tool, activeUnit } = useRealm();
  const unlocked = useUnlocked(needs);
  const offer = useView(({ offers }) => offerId && offers[offerId]);
  const following = useView(({ cartographers }) =>
    byId(cartographers, activeUnit.value)?.orders.some(({ kind }) => kind === id),
  );
  if (!unlocked) return null;
  return (
    <ToolButton
      {...{ id, icon, action, offer }}
      {...t(`realm.tools.${id}`, { returnObjects: true })}
      class={classes(
        following && styles.following,
        (id === "tower" || id === "explore") && hudStyles.burnsTorches,
      )}
      data-guide={id === "flare" ? FLARE.action : action}
      aria-pressed={action.startsWith("tool") ? tool.value.kind === id : undefined}
    >
      {id === "flare" && <FlareDial />}
    </ToolButton>
  );
}

function CraftButton(): JSX.Element | null {
  const { tool } = useRealm();
  const craft = useView(({ nature }) => nature?.craft);
  const offer = useView(({ nature }) => nature?.offer);
  if (!craft) return null;
  return (
    <ToolButton
      id="craft"
      icon={CRAFT_ICONS[craft]}
      name={t(`content.crafts.${craft}.name`)}
      about={craftText(craft)}
      action="toolCraft"
      offer={offer}
      data-guide="toolCraft"
      aria-pressed={tool.value.kind === "craft"}
    />
  );
}

function Tray({ label, slots, children }: RenderableProps<{ label: string; slots: Slot[] }>): JSX.Element {
  return (
    <div class={styles.tray} data-part="tray" data-surface="ink" role="group" aria-label={label}>
      {slots.map((slot) => (
        <SlotButton key={slot.id} {...slot} />
      ))}
      {children}
    </div>
  );
}

/** Each button does just what its key does. */
export function Toolbar(): JSX.Element {
  const hasFront = useView(({ fronts }) => fronts.length > 0);
  const shown = (slots: Slot[]): Slot[] =>
    hasFront ? slots.flatMap((slot) => AGAINST_FRONT[slot.id] ?? slot) : slots;
  return (
    <div class={styles.toolbar} data-part="toolbar">
      <Tray label={t("realm.trays.tools")} slots={shown(TOOLS)}>
        <CraftButton />
        <Warrants />
      </Tray>
      <Tray label={t("realm.trays.orders")} slots={shown(ORDERS)} />
    </div>
  );
}
