import { computed, effect } from "@preact/signals";
import type { SoundPosition } from "#audio/effects";
import { music, playEffect, resetSound } from "#audio/sound";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { type Hex, hexCentre } from "#core/hex";
import { clamp } from "#core/maths";
import type { ClansEvent } from "#games/clans/events";
import { enemiesOf } from "#games/clans/rulebook/board";
import { fateOf } from "#games/clans/rulebook/victory";
import type { ClansContext } from "../context";
import { effectForNote, effectForOrder, effectsForFight } from "./effect-for";
import { EFFECTS, type EffectId } from "./effects";
import { Herald } from "./herald";
import { PIECES } from "./music";

const WIDEST_PAN = 0.7;
const OUT_OF_VIEW_LEVEL = 0.4;

function play(id: EffectId | null, position?: SoundPosition): void {
  if (id) playEffect(EFFECTS[id], position);
}

function positionOf({ stage, view }: ClansContext, hex: Hex): SoundPosition {
  const camera = stage.peek()?.camera;
  if (!camera) return {};
  const { x, y } = camera.toScreen(hexCentre(view.peek(), hex));
  const isInView = x >= 0 && x <= innerWidth && y >= 0 && y <= innerHeight;
  return {
    pan: WIDEST_PAN * clamp((2 * x) / innerWidth - 1, -1, 1),
    level: isInView ? 1 : OUT_OF_VIEW_LEVEL,
  };
}

function soundPlayed(context: ClansContext, event: ClansEvent): void {
  if (event.type === "stepped") play("step", positionOf(context, event.to));
  if (event.type !== "fought") return;
  for (const id of effectsForFight(event)) play(id, positionOf(context, event.defender.hex));
}

function soundHand({ cues, selection }: ClansContext): Cleanup {
  const selected = computed(() => {
    const chosen = selection.value;
    return chosen && chosen.kind !== "hex" ? chosen.id : null;
  });
  return combineCleanups(
    cues.listen(({ kind, command }) => {
      if (kind !== "given") play(kind === "refused" ? "refusal" : effectForOrder(command.type));
    }),
    selected.subscribe(
      (id) => id !== null && play(selection.peek()?.kind === "city" ? "selectCity" : "select"),
    ),
  );
}

function soundNews({ run, view, isAnimating }: ClansContext): Cleanup {
  const herald = new Herald(isAnimating, play);
  const hear = (event: ClansEvent): void => {
    const { seat } = view.peek();
    const id = event.type === "noted" && effectForNote(event.note, seat);
    if (id) herald.tell(id);
    if (event.type === "turnBegan" && event.seat === seat && !run.watching) herald.tell("yourTurn");
    const isOver =
      event.type === "ended" ||
      (event.type === "noted" && event.note.type === "clanFell" && event.note.seat === seat);
    if (isOver) herald.tell(fateOf(view.peek()) === "won" ? "victory" : "defeat");
  };
  return combineCleanups(
    () => herald.hush(),
    run.events.listen(hear),
    run.leaps.listen(() => herald.hush()),
  );
}

export function mountSound(context: ClansContext): Cleanup {
  const { view, played } = context;
  const isAtWar = computed(() => !view.value.result && enemiesOf(view.value).length > 0);
  return combineCleanups(
    resetSound,
    effect(() => void (music.value = isAtWar.value ? PIECES.war : PIECES.peace)),
    played.listen((event) => soundPlayed(context, event)),
    soundHand(context),
    soundNews(context),
  );
}
