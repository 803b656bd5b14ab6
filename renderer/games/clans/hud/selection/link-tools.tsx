// All that a soldier's panel has to do with linking.
import type { JSX } from "preact";
import { FORMATION } from "#games/clans/content/formations";
import { canAutoJoin } from "#games/clans/rulebook/formations/linking";
import { fellowsOf, formationOf } from "#games/clans/rulebook/formations/members";
import type { Unit } from "#games/clans/state/entities";
import { keyLabel } from "#input/actions";
import { Button, ICONS, Tip, Toggle, Tooltip } from "#ui";
import { useClans } from "../../context";
import { linkingRefusal, toggleLinking } from "../../controls/linking";
import { CLANS_ICONS } from "../../icons/icons";
import { SHAPE_ICONS } from "../../icons/shapes";
import { giveFromField } from "../../pages/parts/orders";
import { TradeOffs } from "../../parts/trade-offs";
import { t } from "../../text";
import { formationName, linkingTradeOffs } from "../../words/formations";
import { Choices } from "./choices";
import styles from "./formation.module.css";
import { Tool } from "./tool";

/** What it would come to with one more. */
function NextTradeOffs({ unit }: { unit: Unit }): JSX.Element {
  const { length } = fellowsOf(useClans().view.value, unit);
  return <TradeOffs tradeOffs={linkingTradeOffs(Math.min(FORMATION.mostMembers, length + 1))} />;
}

export function LinkTool({ unit }: { unit: Unit }): JSX.Element {
  const context = useClans();
  return (
    <Tool
      id="link"
      action="link"
      refusal={linkingRefusal(context.view.value, unit)}
      isOn={context.mode.value.kind === "link"}
      onPress={() => toggleLinking(context)}
    >
      <NextTradeOffs unit={unit} />
    </Tool>
  );
}

/** Shown while partners are being chosen. */
export function LinkTray(): JSX.Element {
  const context = useClans();
  return (
    <Choices title={t("clansCommand.linking.title")} note={t("clansCommand.linking.choose")}>
      <Button variant="primary" size="small" icon={CLANS_ICONS.link} onClick={() => toggleLinking(context)}>
        {t("clansCommand.linking.all")}
      </Button>
      <Button size="small" icon={ICONS.check} onClick={() => (context.mode.value = { kind: "select" })}>
        {t("clansCommand.linking.done")}
      </Button>
    </Choices>
  );
}

/** Whether one of the seat's soldiers links by itself, and the way back to its formation. */
export function Membership({ unit }: { unit: Unit }): JSX.Element | null {
  const context = useClans();
  const view = context.view.value;
  const formation = formationOf(view, unit);
  if (!formation && !canAutoJoin(unit.kind)) return null;
  const tip = (
    <Tip title={t("clansCommand.autoJoin.name")} keyName={keyLabel("autoJoin")}>
      <p>{t("clansCommand.autoJoin.about")}</p>
    </Tip>
  );
  return (
    <div class={styles.membership}>
      {canAutoJoin(unit.kind) && (
        <Tooltip content={tip}>
          <Toggle
            label={t("clansCommand.autoJoin.name")}
            value={unit.autoJoin}
            onChange={(autoJoin) => giveFromField(context, { type: "setAutoJoin", unit: unit.id, autoJoin })}
          />
        </Tooltip>
      )}
      {formation && (
        <>
          <Button
            size="small"
            icon={SHAPE_ICONS[formation.shape]}
            onClick={() => context.select({ kind: "unit", id: unit.id })}
          >
            {t("clansCommand.formation.back", {
              name: formationName(formation.shape, fellowsOf(view, unit).length),
            })}
          </Button>
          <p>{t("clansCommand.formation.leaves")}</p>
        </>
      )}
    </div>
  );
}
