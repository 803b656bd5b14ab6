import type { JSX } from "preact";
import type { UnlockId } from "#games/realm/content/progress";
import { type Device, device } from "#input/device";
import { focusZone } from "#input/focus";
import { PromptList, type Trigger } from "#input/prompt";
import { hasSixthCartographer } from "../lookups";
import { useRealm, useView } from "../panels/use-realm";
import type { Tool } from "../selection";
import { type English, t } from "../text";
import { PREVIEWED_TOOLS } from "./pointer";

type Words = keyof English["controls"]["strip"];
/** Where the line is too short for all, the last are dropped first. */
type Line = [words: Words, triggers: Trigger[], needs?: UnlockId][];

const WITH_POINTER: Record<Device, Line> = {
  mouse: [
    ["click", ["click"]],
    ["queue", ["shift", "click"]],
    ["calling", ["rightClick"], "scout"],
    ["dragRoute", ["drag"], "routes"],
    ["tower", ["toolTower"], "towers"],
    ["pause", ["pause"]],
    ["look", ["panUp", "panLeft", "panDown", "panRight"]],
    ["zoom", ["wheel"]],
    ["select", ["unit1", "range", "unit5"]],
    ["explore", ["orderExplore"], "explore"],
    ["home", ["orderHome"]],
  ],
  keyboard: [
    ["cursor", ["arrows"]],
    ["act", ["act"]],
    ["things", ["previousThing", "nextThing"]],
    ["panels", ["switchFocus"]],
    ["tower", ["toolTower"], "towers"],
    ["route", ["toolRoute"], "routes"],
    ["calling", ["cycleCalling"], "scout"],
    ["pause", ["pause"]],
    ["queue", ["shift", "act"]],
    ["select", ["unit1", "range", "unit5"]],
    ["explore", ["orderExplore"], "explore"],
  ],
  gamepad: [
    ["cursor", ["leftStick"]],
    ["act", ["act"]],
    ["tools", ["nextTool"], "workers"],
    ["panels", ["switchFocus"]],
    ["things", ["previousThing", "nextThing"]],
    ["look", ["rightStick"]],
    ["zoom", ["zoomOut", "zoomIn"]],
    ["pause", ["pause"]],
    ["holdQueue", ["inspect"]],
    ["nextUnit", ["nextUnit"]],
    ["lens", ["nextLens"]],
  ],
  touch: [
    ["click", ["tap"]],
    ["holdQueue", ["longPress"]],
    ["dragRoute", ["swipe"], "routes"],
    ["look", ["swipe"]],
    ["zoom", ["pinch"]],
  ],
};

const IN_PANELS: Line = [
  ["move", ["arrows"]],
  ["press", ["confirm"]],
  ["tabs", ["previousTab", "nextTab"]],
  ["fold", ["togglePanel"]],
  ["toMap", ["cancel"]],
];

const ACT: Record<Device, Trigger> = { mouse: "click", keyboard: "act", gamepad: "act", touch: "tap" };

const KEPT_BY_SHIFT: Tool["kind"][] = ["tower", "worker", "hint", "craft", "wardstone"];

function toolWords(tool: Tool): Words {
  if (tool.kind === "route") return tool.from === null ? "useRouteFrom" : "useRouteTo";
  if (tool.kind === "patrol") return tool.waypoints.length < 2 ? "usePatrol" : "usePatrolLoop";
  const words = {
    pointer: "act",
    tower: "useTower",
    worker: "useWorker",
    hint: "useHint",
    guard: "useGuard",
    rally: "useRally",
    moveWorker: "useMoveWorker",
    stand: "useStand",
    muster: "useMuster",
    flare: "useFlare",
    heading: "useHeading",
    craft: "useCraft",
    forwardCamp: "useForwardCamp",
    surveyFlare: "useSurveyFlare",
    wardstone: "useWardstone",
    moveTower: "useMoveTower",
  } as const;
  return words[tool.kind];
}

/** What answers a front goes to the head of the line. */
function againstFront(device: Device): Line {
  const stand: Line = [["stand", [ACT[device]]]];
  const hasKeys = device === "mouse" || device === "keyboard";
  return hasKeys ? [...stand, ["muster", ["toolPatrol"]], ["flare", ["toolRoute"]]] : stand;
}

function withTool(device: Device, tool: Tool): Line {
  const buys = PREVIEWED_TOOLS.includes(tool.kind);
  const line: Line = [[toolWords(tool), [ACT[device]]]];
  if (buys && device === "touch") line.push(["confirm", ["tap"]]);
  const repeats = KEPT_BY_SHIFT.includes(tool.kind);
  if (repeats && (device === "mouse" || device === "keyboard")) line.push(["keep", ["shift", ACT[device]]]);
  if (device === "keyboard" || device === "gamepad") {
    line.push(["cursor", ["arrows"]], ["things", ["previousThing", "nextThing"]]);
  }
  if (device === "gamepad") line.push(["nextTool", ["nextTool"]]);
  const cancel: Record<Device, Trigger[]> = {
    mouse: ["rightClick", "cancel"],
    keyboard: ["cancel"],
    gamepad: ["cancel"],
    touch: ["longPress"],
  };
  return [...line, ["cancel", cancel[device]]];
}

/** One line of what the player can do now, with the device that they hold. */
export function ControlsStrip(): JSX.Element {
  const [held, tool] = [device.value, useRealm().tool.value];
  const unlocked = useView((view) => view.unlocked);
  const hasFront = useView(({ fronts }) => fronts.length > 0);
  // The sixth cartographer has the fog lens's key.
  const lastUnit = useView(hasSixthCartographer) ? "lensFog" : "unit5";
  const withPointer = [...(hasFront ? againstFront(held) : []), ...WITH_POINTER[held]];
  const onMap = tool.kind === "pointer" ? withPointer : withTool(held, tool);
  const steersPanels = focusZone.value === "panels" && (held === "keyboard" || held === "gamepad");
  const entries = (steersPanels ? IN_PANELS : onMap)
    .filter(([, , needs]) => !needs || unlocked.includes(needs))
    .map(([words, triggers]) => ({
      triggers: triggers.map((each) => (each === "unit5" ? lastUnit : each)),
      words: t(`controls.strip.${words}`),
    }));
  return <PromptList label={t("input.title")} entries={entries} />;
}
