import {
  CARRIERS,
  COURIERS,
  COURIER_IDS,
  type CourierId,
  GOINGS,
  POST,
  SIGNALS,
  isCarrier,
  tierOf,
} from "#games/clans/content/couriers";
import type { JobId } from "#games/clans/content/improvements";
import type { StructureId } from "#games/clans/content/items";
import { subjectOf } from "#games/clans/content/subjects";
import { techFor } from "#games/clans/rulebook/post/posts";
import { formatDecimal, percentText } from "#ui/numbers";
import { t } from "../../text";
import { allOf, mark } from "../marks";
import { type Row, type Rule, type Sheet, row } from "./sheet";

/** How quick it is, in a few words. */
export function speedText(id: CourierId): string {
  if (!isCarrier(id)) return t("clansPost.sheet.delay", { count: SIGNALS[id].delay });
  const { open, postRoad } = CARRIERS[id].pace;
  return t(open === postRoad ? "clansPost.sheet.pace" : "clansPost.sheet.paces", { open, best: postRoad });
}

function paceRows(id: CourierId): Row[] {
  if (!isCarrier(id)) return [];
  const { pace } = CARRIERS[id];
  const paces = GOINGS.filter((going) => going === "open" || pace[going] !== pace.open).map((going) =>
    t(`clansPost.sheet.goings.${going}`, { hexes: pace[going] }),
  );
  return paces.length > 1 ? [{ name: t("clansPost.sheet.hexes"), text: allOf(paces) }] : [];
}

export function courierSheet(id: CourierId): Sheet {
  const { building, works, letters } = COURIERS[id];
  const peril =
    isCarrier(id) && !CARRIERS[id].flies
      ? "walker"
      : (id as Exclude<CourierId, "runner" | "mounted" | "rider">);
  const rules = [
    speedText(id),
    t("clansPost.sheet.letters", { share: percentText(formatDecimal(letters)) }),
    t(`clansPost.sheet.perils.${peril}`, { ...POST.jamming, range: POST.towerRange }),
  ];
  return {
    kind: t("clans.kinds.tiered", { kind: t("clansPost.sheet.kind"), tier: tierOf(id) }),
    rules: rules.map((text) => ({ text })),
    rows: [
      ...row(
        "needs",
        `techs.${techFor(id)}`,
        building && subjectOf(building),
        works && `improvements.${works}`,
      ),
      ...paceRows(id),
    ],
  };
}

/** What a building, a wonder or a worker's job does for the post. */
export function postRules(id: StructureId | JobId): Rule[] {
  return COURIER_IDS.flatMap((means) => {
    const part = COURIERS[means].building === id ? "sends" : COURIERS[means].works === id ? "carries" : null;
    return part ? { text: t(`clansPost.sheet.${part}`, { means: mark(`couriers.${means}`) }) } : [];
  });
}
