import type { JSX } from "preact";
import { subjectOf } from "#games/clans/content/subjects";
import { isFriend } from "#games/clans/rulebook/board";
import type { Refusal } from "#games/clans/rulebook/refusals";
import { device } from "#input/device";
import { Prompt, type Trigger, Triggers } from "#input/prompt";
import { WhyNot } from "#kit/command-button";
import { Fact, Facts, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { type ClansContext, useClans } from "../../context";
import { Gains } from "../../parts/gains";
import { SubjectPicture } from "../../parts/subject-picture";
import { TradeOffs } from "../../parts/trade-offs";
import { t } from "../../text";
import { linkingTradeOffs } from "../../words/formations";
import { itemName, nameOf } from "../../words/names";
import type { Aim } from "../meaning";
import type { Danger } from "../danger";
import styles from "./card.module.css";

export function SiteFacts({ aim }: { aim: Aim & { kind: "place" } }): JSX.Element {
  const { gains, yields, happiness, neighbours, replaces } = aim.preview;
  return (
    <section>
      <div class={styles.who}>
        <SubjectPicture subject={subjectOf(aim.structure)} clan={useClans().view.value.clan.id} />
        <strong>{itemName(aim.structure)}</strong>
      </div>
      <Facts>
        <Fact name={t("clansMap.site.gives")}>
          <Gains gains={gains} signed />
        </Fact>
        {neighbours.length > 0 && <Fact name={t("clansMap.site.neighbours")}>{neighbours.length}</Fact>}
        <Fact name={t("clansMap.site.inAll")}>
          <Gains gains={yields} signed />
        </Fact>
        {happiness !== 0 && <Fact name={t("clansMap.site.happiness")}>{formatSigned(happiness)}</Fact>}
      </Facts>
      {replaces && (
        <p class={ui.warning}>{t("clansMap.site.replaces", { name: nameOf(`improvements.${replaces}`) })}</p>
      )}
    </section>
  );
}

export function LinkFacts({ count }: { count: number }): JSX.Element {
  return (
    <section>
      <strong>{t("clansCommand.linking.makes", { count })}</strong>
      <TradeOffs tradeOffs={linkingTradeOffs(count)} />
    </section>
  );
}

export function DangerLine({ danger: { fate, damage } }: { danger: Danger }): JSX.Element {
  return <p class={fate === "struck" ? ui.warning : ui.danger}>{t(`clansMap.danger.${fate}`, { damage })}</p>;
}

function Refused({ refusal }: { refusal: Refusal }): JSX.Element {
  const view = useClans().view.value;
  const mayDeclare =
    refusal.reason === "atPeace" && view.clans[refusal.seat] && !isFriend(view, refusal.seat);
  return (
    <section>
      <WhyNot refusal={refusal} />
      {mayDeclare && (
        <p class={styles.order}>
          <Prompt action="openClans" /> {t("clansMap.orders.declare")}
        </p>
      )}
    </section>
  );
}

function marchText({ march: { halts, arrives }, purpose }: Aim & { kind: "march" }): string {
  if (purpose === "approach") return t("clansMap.orders.approach");
  if (purpose !== "march") return t(`clansCommand.orders.${purpose}`);
  return arrives
    ? t("clansMap.orders.move", { count: halts.at(-1)!.turn + 1 })
    : t("clansCommand.orders.heldUp");
}

function orderText(aim: Exclude<Aim, { kind: "refused" }>): string {
  switch (aim.kind) {
    case "place":
      return t("clansMap.orders.place");
    case "pin":
      return t(aim.pins ? "clansMap.orders.pin" : "clansMap.orders.unpin");
    case "link":
      return t("clansHud.orders.link.name");
    case "march":
      return marchText(aim);
    case "assault": {
      const { marksmen, chargers } = aim.assault;
      if (!aim.prospects) return t("clansMap.orders.atOnce.seize");
      return t(
        `clansCommand.orders.${chargers.length === 0 ? "volley" : marksmen.length === 0 ? "charge" : "both"}`,
      );
    }
    case "waypoint":
      return t(aim.isLast ? "clansCommand.patrol.close" : "clansCommand.patrol.add");
    case "rally":
      return aim.path
        ? t("clansCommand.rally.set", { count: aim.path.at(-1)!.turn + 1 })
        : t("clansCommand.rally.clear");
    case "move": {
      if (aim.swapsWith) return t("clansMap.orders.swap", { name: itemName(aim.swapsWith.kind) });
      const count = aim.path.at(-1)!.turn + 1;
      return t("clansMap.orders.move", { count });
    }
    case "attack": {
      if (!aim.isNow) return t("clansMap.orders.approach");
      const deed = !aim.prospects ? "seize" : aim.prospects.even[0]!.fight.isShot ? "shoot" : "attack";
      return t(`clansMap.orders.${aim.path.length > 0 ? "afterMoving" : "atOnce"}.${deed}`);
    }
  }
}

function triggersFor({ mode }: ClansContext, aim: Aim): Trigger[] {
  const isByClick = mode.value.kind !== "select" || aim.kind === "pin";
  if (device.value === "touch") return ["tap"];
  if (device.value === "mouse") return [isByClick ? "click" : "rightClick"];
  return isByClick ? ["act"] : ["move", "act"];
}

/** What would be done and the press that does it, or why it cannot be. */
export function OrderLine({ aim }: { aim: Aim }): JSX.Element {
  const context = useClans();
  if (aim.kind === "refused") return <Refused refusal={aim.refusal} />;
  const order = orderText(aim);
  return (
    <p class={styles.order}>
      <Triggers triggers={triggersFor(context, aim)} />
      {device.value === "touch" ? t("clansMap.orders.again", { order }) : order}
    </p>
  );
}
