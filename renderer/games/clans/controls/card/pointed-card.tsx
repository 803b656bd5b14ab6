// The card that follows the pointer or the cursor: what is there, and what an order would do about it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Hex, hexCentre } from "#core/hex";
import { UNKNOWN } from "#games/clans/content/ground";
import { defenderAt } from "#games/clans/rulebook/combat";
import { device, steersByCursor } from "#input/device";
import type { Stage } from "#stage/types";
import { Floating, topDialog } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { type ClansContext, useClans } from "../../context";
import { t } from "../../text";
import type { Aim } from "../meaning";
import { dangerOf } from "../danger";
import { type Hand, boxOfHex } from "../hand";
import styles from "./card.module.css";
import { FightFacts } from "./fight-facts";
import { GroundFacts, Occupants } from "./hex-facts";
import { DangerLine, LinkFacts, OrderLine, SiteFacts } from "./order-facts";

/** Open ground is under the pointer nearly all the time, so its card waits until the player is plainly wondering. */
const DWELL_MS = { order: 0, thing: 200, ground: 800 };

/** Null for a hex of which there is nothing to tell. */
function dwellOn({ view, mode, unit }: ClansContext, hex: Hex, aim: Aim | null): number | null {
  const isPreview = aim !== null && device.value === "touch";
  if (
    isPreview ||
    aim?.kind === "attack" ||
    aim?.kind === "assault" ||
    aim?.kind === "link" ||
    mode.value.kind === "place"
  )
    return DWELL_MS.order;
  if (dangerOf(view.value, unit.value, aim)) return DWELL_MS.thing;
  const occupant = defenderAt(view.value, hex);
  if (occupant && occupant.seat !== view.value.seat) return DWELL_MS.thing;
  if (aim?.kind === "refused" && !aim.isQuiet) return DWELL_MS.thing;
  return aim || steersByCursor.value || view.value.hexes[hex] !== UNKNOWN ? DWELL_MS.ground : null;
}

function Contents({ hex, aim }: { hex: Hex; aim: Aim | null }): JSX.Element {
  const { view, unit } = useClans();
  const danger = dangerOf(view.value, unit.value, aim);
  if (aim?.kind === "place") return <SiteFacts aim={aim} />;
  if (aim?.kind === "link") return <LinkFacts count={aim.members.length} />;
  if ((aim?.kind === "attack" || aim?.kind === "assault") && aim.prospects)
    return <FightFacts prospects={aim.prospects} isNow={aim.kind === "assault" || aim.isNow} />;
  return (
    <>
      <Occupants hex={hex} />
      <GroundFacts hex={hex} />
      {danger && <DangerLine danger={danger} />}
    </>
  );
}

/** As a screen reader would have them, with a pause after each block. */
function wordsIn(node: Node | null): string {
  if (!(node instanceof Element)) return node?.textContent ?? "";
  if (node.ariaHidden === "true") return "";
  const words = node.ariaLabel ?? [...node.childNodes].map(wordsIn).join(" ").trim();
  return words && node.matches("p, strong, dd") && !words.endsWith(".") ? `${words}.` : words;
}

interface SlipProps {
  stage: Stage;
  hex: Hex;
  children: ComponentChildren;
  /** Called with all its words, whenever they change. */
  onWords(words: string): void;
}

/** It lies on the far side from whatever is selected, and so covers neither that nor the way between. */
function Slip({ stage, hex, children, onWords }: SlipProps): JSX.Element {
  const context = useClans();
  const card = useRef<HTMLDivElement>(null);
  const [, setPlace] = useState("");
  useEffect(() => stage.onFrame(() => setPlace(JSON.stringify(boxOfHex(context, stage, hex)))), [hex]);
  useEffect(() => onWords(wordsIn(card.current)));

  const view = context.view.peek();
  const from = (context.unit.value ?? context.city.value)?.hex ?? hex;
  const side = hexCentre(view, from).x > hexCentre(view, hex).x ? "left" : "right";
  // The neighbours of a site are part of its preview.
  const anchor = boxOfHex(context, stage, hex, context.mode.value.kind === "place" ? 3 : 1.5);
  return (
    <Floating
      anchor={anchor}
      placement={side}
      surface="ink"
      pointed={false}
      class={styles.slip}
      data-part="hex-card"
      inert
    >
      <div ref={card} class={styles.card}>
        {children}
      </div>
    </Floating>
  );
}

export function PointedCard({ stage, hand }: { stage: Stage; hand: Hand }): JSX.Element {
  const context = useClans();
  const said = useSignal("");
  const [hex, aim] = [context.pointed.value, hand.aim.value];
  const isBusy = context.isAnimating.value || context.page.value || topDialog.value;
  const dwell = hex === null || hex === hand.pressed.value || isBusy ? null : dwellOn(context, hex, aim);

  const [dweltOn, setDweltOn] = useState<Hex | null>(null);
  useEffect(() => {
    setDweltOn(null);
    const timer = dwell ? setTimeout(() => setDweltOn(hex), dwell) : undefined;
    return () => clearTimeout(timer);
  }, [hex, dwell]);

  return (
    <>
      {hex !== null && dwell !== null && (dwell === 0 || dweltOn === hex) && (
        <Slip stage={stage} hex={hex} onWords={(words) => (said.value = steersByCursor.peek() ? words : "")}>
          <Contents hex={hex} aim={aim} />
          {aim && <OrderLine aim={aim} />}
        </Slip>
      )}
      <p class={ui.forReaders} role="status" aria-label={t("input.groups.cursor")}>
        {said}
      </p>
    </>
  );
}
