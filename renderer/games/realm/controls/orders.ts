// The keys that give an order or take up a tool.
import type { Command, Order } from "#games/realm/commands/schema";
import type { UnlockId } from "#games/realm/content/progress";
import type { RealmView } from "#games/realm/view/types";
import { type ActionId, type Press, onAction } from "#input/actions";
import { device } from "#input/device";
import { focusPlayfield } from "#input/focus";
import { toast } from "#ui/toasts";
import type { RealmContext } from "../context";
import { byId } from "../lookups";
import { type Selection, type Tool, WARRANT_TOOLS, type WarrantTool } from "../selection";
import { t } from "../text";
import { POINTER } from "./intent";

interface ToolKey {
  /** Without one, it is taken up from a panel or in the gamepad's round. */
  action?: ActionId;
  tool: Tool;
  /** Until then it is left out of the strip and of the gamepad's round of tools. */
  needs: UnlockId;
}

const FLARE: Tool = { kind: "flare" };
const HEADING: Tool = { kind: "heading" };
const CRAFT: Tool = { kind: "craft" };
const STAND: Tool = { kind: "stand" };
const MUSTER: Tool = { kind: "muster" };

const TOOL_KEYS: ToolKey[] = [
  { action: "toolTower", tool: { kind: "tower" }, needs: "towers" },
  { action: "toolWorker", tool: { kind: "worker" }, needs: "workers" },
  { action: "toolRoute", tool: { kind: "route", from: null }, needs: "routes" },
  { action: "toolHint", tool: { kind: "hint" }, needs: "knowledge" },
  { action: "toolPatrol", tool: { kind: "patrol", waypoints: [] }, needs: "explore" },
  { action: "toolGuard", tool: { kind: "guard" }, needs: "explore" },
  { action: "toolRally", tool: { kind: "rally" }, needs: "explore" },
  { tool: HEADING, needs: "explore" },
  { action: "toolFlare", tool: FLARE, needs: "flares" },
];

function warrantToolsOf({ warrantOffers }: RealmView): WarrantTool[] {
  return WARRANT_TOOLS.filter((id) => warrantOffers[id]);
}

/** The tool after the one in hand, and none after the last. */
function following(round: Tool[], inHand: Tool): Tool {
  return round[round.findIndex(({ kind }) => kind === inHand.kind) + 1] ?? POINTER;
}

/** The gamepad's round of tools. While there is a front, those that answer it come first. */
export function roundOfTools(view: RealmView): Tool[] {
  const { unlocked, fronts, nature } = view;
  const warrants = warrantToolsOf(view).map((kind) => ({ kind }));
  const open = [
    ...(nature ? [CRAFT] : []),
    ...TOOL_KEYS.filter(({ needs }) => unlocked.includes(needs)).map(({ tool }) => tool),
    ...warrants,
  ];
  const answers = [FLARE, MUSTER, STAND, ...warrants.filter(({ kind }) => kind === "wardstone")];
  return fronts.length > 0 ? [...new Set([...answers, ...open])] : open;
}

function workerOf(view: RealmView, selection: Selection | null): number | undefined {
  if (selection?.kind === "worker") return selection.id;
  return view.workers.find(({ node }) => selection?.kind === "node" && node === selection.id)?.id;
}

function toolKeys({ run, tool, view, selection }: RealmContext): (() => void)[] {
  const toggle = (next: Tool): void => void (tool.value = tool.peek().kind === next.kind ? POINTER : next);
  const nextTool = (): void => void (tool.value = following(roundOfTools(view.peek()), tool.peek()));
  const nextWarrant = (): void => {
    const round = warrantToolsOf(view.peek()).map((kind) => ({ kind }));
    tool.value = following(round, tool.peek());
  };
  const hasCraft = (): boolean => view.peek().nature !== null;
  const hasFront = (): boolean => view.peek().fronts.length > 0;
  const moveWorker = (): void => {
    const worker = workerOf(view.peek(), selection.peek());
    if (worker === undefined) toast(t("controls.selectFirst.worker"));
    else toggle({ kind: "moveWorker", worker });
  };
  const inHand = (): boolean => tool.peek().kind !== "pointer";
  const canLetGo = (): boolean => inHand() || (device.peek() === "gamepad" && selection.peek() !== null);
  const letGo = (): void => {
    if (inHand()) tool.value = POINTER;
    else selection.value = null;
  };
  return [
    ...TOOL_KEYS.flatMap((key) => (key.action ? onAction(key.action, () => toggle(key.tool)) : [])),
    // Every letter has a use, so three that are little wanted in a fight are lent to it.
    onAction("toolRoute", () => toggle(FLARE), hasFront),
    onAction("toolGuard", () => toggle(STAND), hasFront),
    // A second press does not put it down, or the click that was meant to follow would post nobody.
    onAction("toolPatrol", () => (tool.value = MUSTER), hasFront),
    onAction("toolCraft", () => toggle(CRAFT), hasCraft),
    onAction("toolWarrant", nextWarrant, () => warrantToolsOf(view.peek()).length > 0),
    onAction("toolMoveWorker", moveWorker),
    onAction("nextTool", nextTool),
    onAction("cancel", letGo, canLetGo),
    tool.subscribe(({ kind }) => {
      if (kind === "pointer") return;
      // A tool taken up in a panel is used on the map.
      if (!run.watching) return void focusPlayfield();
      tool.value = POINTER;
      toast(t("replays.noOrders"), { essential: true });
    }),
  ];
}

export function listenForOrders(context: RealmContext): (() => void)[] {
  const { activeUnit, selection, tool, view } = context;
  const give = (command: Command): void => void context.give(command);
  const toUnit = (commandFor: (unit: number, press: Press) => Command) => (press: Press) => {
    const unit = activeUnit.peek();
    if (unit !== null) give(commandFor(unit, press));
  };
  const order = (given: Order): ((press: Press) => void) =>
    toUnit((unit, { shift }) => ({ type: "order", unit, order: given, queue: shift }));
  const halt = toUnit((unit) => ({ type: "halt", unit }));
  const cycleCalling = toUnit((unit) => ({ type: "specialise", unit }));

  /** One who is exploring already is asked which way. */
  const explore = (press: Press): void => {
    const isExploring = byId(view.peek().cartographers, activeUnit.peek())?.orders[0]?.kind === "explore";
    const isAsked = tool.peek().kind === "heading";
    if (isExploring && !isAsked) return void (tool.value = HEADING);
    if (isAsked) tool.value = POINTER;
    order({ kind: "explore" })(press);
  };
  const improve = (): void => {
    const chosen = selection.peek();
    const improvable = chosen?.kind === "tower" || chosen?.kind === "node" || chosen?.kind === "route";
    const mustFork = chosen?.kind === "tower" && byId(view.peek().towers, chosen.id)?.forking;
    if (mustFork) document.querySelector<HTMLElement>("[data-part=option]")?.focus();
    else if (improvable) give({ type: "improve", target: chosen.id });
    else toast(t("controls.selectFirst.improvable"));
  };
  const douse = (press: Press): void => {
    const chosen = selection.peek();
    const tower = chosen?.kind === "tower" && byId(view.peek().towers, chosen.id);
    if (!tower) toast(t("controls.selectFirst.tower"));
    else if (tower.state === "smothered") order({ kind: "relight", tower: tower.id })(press);
    else give({ type: "douseTower", tower: tower.id, doused: tower.state !== "doused" });
  };

  return [
    onAction("orderExplore", explore),
    onAction("orderHome", order({ kind: "home" })),
    onAction("orderHalt", halt),
    onAction("cycleCalling", cycleCalling),
    onAction("hireCartographer", () => give({ type: "hireCartographer" })),
    onAction("buyTorches", ({ shift }) => give({ type: "buyTorches", amount: shift ? "handful" : "lot" })),
    onAction("improve", improve),
    onAction("douse", douse),
    ...toolKeys(context),
  ];
}
