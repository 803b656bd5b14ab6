import type { JSX } from "preact";
import { sumBy } from "#core/maths";
import { UNIT } from "#games/clans/content/units";
import { MOVE } from "#games/clans/content/war";
import { heartOf, membersOf, paceOf } from "#games/clans/rulebook/formations/members";
import { isOwedPromotion } from "#games/clans/rulebook/traits";
import { awaitsOrders } from "#games/clans/rulebook/waiting";
import type { Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import { keyLabel } from "#input/actions";
import { Icon, Meter, Tip, Tooltip, formatDecimal, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { unitPicture } from "../../art/units/units";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { SHAPE_ICONS } from "../../icons/shapes";
import { TradeOffs } from "../../parts/trade-offs";
import { t } from "../../text";
import { formationName, linkingTradeOffs, shapeTradeOffs } from "../../words/formations";
import { itemName } from "../../words/names";
import styles from "./formation.module.css";
import { Allegiance, Figure, HealthBar, Heading, healthColour } from "./frame";
import { Shapes } from "./shapes";

function statusOf(view: ClansView, formation: Formation): string {
  const { duty } = formation;
  if (duty) return t(`clansCommand.formation.status.${duty.kind}`);
  if (awaitsOrders(view, membersOf(view, formation)[0]!)) return t("clansHud.unit.status.ready");
  return t(
    paceOf(view, formation) > 0 ? "clansCommand.formation.status.resting" : "clansHud.unit.status.spent",
  );
}

/** One of the seat's own is pressed to be commanded alone. */
function Member({ unit, isHeart }: { unit: Unit; isHeart: boolean }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const { id, kind, seat, hex, health } = unit;
  const [isOwn, share] = [seat === view.seat, health / UNIT.health];
  const name = t("clansCommand.formation.member", { name: itemName(kind), health });
  const tip = (
    <Tip title={name} keyName={isOwn && id === context.unit.value?.id ? keyLabel("singleOut") : undefined}>
      {isHeart && <p>{t("clansCommand.formation.heart")}</p>}
      {isOwn && <p class={ui.soft}>{t("clansCommand.formation.singleOut")}</p>}
    </Tip>
  );
  const pick = (): void => context.select(isOwn ? { kind: "unit", id, isAlone: true } : { kind: "hex", hex });
  const mark = isOwn && isOwedPromotion(unit) ? CLANS_ICONS.promote : isHeart && CLANS_ICONS.health;
  return (
    <Tooltip content={tip}>
      <button type="button" class={styles.member} aria-label={name} onClick={pick}>
        <img src={unitPicture(kind, view.clans[seat]?.id ?? null, id % 2 === 1)} alt="" draggable={false} />
        <Meter share={share} colour={healthColour(share)} />
        <span class={ui.count}>{formatNumber(health)}</span>
        {mark && <Icon glyph={mark} />}
      </button>
    </Tooltip>
  );
}

/** Of another seat's, it shows only what can be seen. */
export function FormationCard({ formation }: { formation: Formation }): JSX.Element {
  const view = useClans().view.value;
  const { seat, shape } = formation;
  const members = membersOf(view, formation);
  const [isOwn, heart] = [seat === view.seat, heartOf(members, shape)];
  return (
    <>
      <Heading picture={<Icon glyph={SHAPE_ICONS[shape]} />} title={formationName(shape, members.length)}>
        {isOwn ? (
          <div class={styles.status}>
            <p class={ui.soft}>{statusOf(view, formation)}</p>
            <Figure
              name={t("clansHud.unit.moves")}
              icon={CLANS_ICONS.moves}
              about={<p>{t("clansCommand.formation.pace")}</p>}
            >
              <span class={ui.count}>{formatDecimal(paceOf(view, formation) / MOVE.open, 1)}</span>
            </Figure>
          </div>
        ) : (
          <Allegiance seat={seat} />
        )}
        <HealthBar health={sumBy(members, ({ health }) => health)} most={members.length * UNIT.health} />
      </Heading>
      <div class={styles.members} role="group" aria-label={t("clansCommand.formation.members")}>
        {members.map((unit) => (
          <Member key={unit.id} unit={unit} isHeart={unit === heart} />
        ))}
      </div>
      <TradeOffs tradeOffs={isOwn ? linkingTradeOffs(members.length) : shapeTradeOffs(shape)} />
      {isOwn && <Shapes formation={formation} />}
    </>
  );
}
