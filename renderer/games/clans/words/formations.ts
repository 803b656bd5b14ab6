import { FORMATION_SHAPES, type FormationShape, scaleOf } from "#games/clans/content/formations";
import { formatDecimal, formatSigned, formatTimes } from "#ui/numbers";
import { t } from "../text";
import { nameOf } from "./names";
import { percent, signedPercent } from "./numbers";

export function shapeName(shape: FormationShape): string {
  return nameOf(`lines.${shape}`);
}

export function formationName(shape: FormationShape, count: number): string {
  return t("clansCommand.formation.name", { shape: shapeName(shape), count });
}

/** How many soldiers' blows so many strike together. */
export function scaleText(count: number): string {
  return formatDecimal(scaleOf(count), 1);
}

export interface TradeOff {
  text: string;
  isGain: boolean;
}

/** What the shape gives, and then what it costs. */
export function shapeTradeOffs(shape: FormationShape): TradeOff[] {
  const { attacking, defending, flanked, moves, focus, guards } = FORMATION_SHAPES[shape];
  const tradeOffs: TradeOff[] = [];
  const add = (text: string, isGain = true): void => void tradeOffs.push({ text, isGain });
  if (attacking)
    add(t("clansCommand.shapes.attacking", { percent: signedPercent(attacking) }), attacking > 0);
  if (defending)
    add(t("clansCommand.shapes.defending", { percent: signedPercent(defending) }), defending > 0);
  if (moves) add(t("clansCommand.shapes.moves", { moves: formatSigned(moves) }));
  if (focus) add(t("clansCommand.shapes.focus", { percent: percent(focus) }));
  if (flanked === 0) add(t("clansCommand.shapes.unflanked"));
  if (flanked) add(t("clansCommand.shapes.flanked", { times: formatTimes(flanked / 100) }), false);
  if (guards) add(t("clansCommand.shapes.guards"));
  return tradeOffs.sort((a, b) => Number(b.isGain) - Number(a.isGain));
}

/** What so many soldiers gain by being linked, and what it costs them. */
export function linkingTradeOffs(count: number): TradeOff[] {
  return [
    { text: t("clansCommand.linking.gain"), isGain: true },
    { text: t("clansCommand.linking.cost", { count, scale: scaleText(count) }), isGain: false },
  ];
}
