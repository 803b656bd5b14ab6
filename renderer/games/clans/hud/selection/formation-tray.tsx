import type { JSX } from "preact";
import { allows, judge } from "#games/clans/rulebook/judge/judge";
import type { Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import { useClans } from "../../context";
import { togglePatrol } from "../../controls/patrolling";
import { FORMATION_ORDER_KEYS, type FormationOrderId, formationOrderFor, isMixed } from "./formation-orders";
import { LinkTool } from "./link-tools";
import { Tool, Tray } from "./tool";

export function FormationTray({ formation, unit }: { formation: Formation; unit: Unit }): JSX.Element {
  const context = useClans();
  const [view, mode, duty] = [context.view.value, context.mode.value.kind, formation.duty?.kind];
  // Unlinking is refused for nothing but being out of turn.
  const outOfTurn = judge(view, formationOrderFor(view, "dissolve", formation));

  const orderTool = (id: FormationOrderId): JSX.Element => {
    const order = formationOrderFor(view, id, formation);
    return (
      <Tool
        id={id}
        action={id === "wake" ? undefined : FORMATION_ORDER_KEYS[id]}
        refusal={judge(view, order)}
        isOn={duty === id || undefined}
        onPress={(button) => void context.giveFrom(button, context.commandFor(order))}
      />
    );
  };
  const modeTool = (kind: "move" | "volley" | "advance"): JSX.Element => (
    <Tool
      id={kind}
      action={kind}
      refusal={outOfTurn}
      isOn={mode === kind || duty === kind}
      onPress={() => context.toggleMode({ kind })}
    />
  );
  return (
    <Tray>
      {modeTool("move")}
      {isMixed(view, formation) && modeTool("volley")}
      {orderTool(duty ? "wake" : "wait")}
      {orderTool("defend")}
      <Tool
        id="patrol"
        action="patrol"
        refusal={outOfTurn}
        isOn={mode === "patrol" || duty === "patrol"}
        onPress={() => togglePatrol(context)}
      />
      {modeTool("advance")}
      <LinkTool unit={unit} />
      {orderTool("dissolve")}
      {allows(view, formationOrderFor(view, "formUp", formation)) && orderTool("formUp")}
    </Tray>
  );
}
