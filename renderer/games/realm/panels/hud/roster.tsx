import type { JSX } from "preact";
import type { CartographerView } from "#games/realm/view/types";
import {
  Fact,
  Facts,
  type Glyph,
  ICONS,
  Icon,
  Meter,
  Tip,
  type Tone,
  Tooltip,
  classes,
  toneClass,
} from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { byId } from "../../lookups";
import { t } from "../../text";
import { traitText } from "../descriptions";
import { CAMPAIGN_ICONS } from "../icons/campaign";
import { FRONT_ICONS } from "../icons/fronts";
import { CURRENCY_ICONS, ORDER_ICONS } from "../icons/things";
import { lookAtTile } from "../parts/looking";
import { OfferButton, isSoldOut } from "../parts/offer-button";
import { Portrait } from "../parts/pictures";
import styles from "../styles/corner.module.css";
import hudStyles from "../styles/hud.module.css";
import { useRealm, useSummary, useUnlocked, useView } from "../use-realm";
import { type Activity, activityOf, outOf, rankName, unitName } from "../words";

type Who = "id" | "number" | "person" | "trait" | "rank" | "calling";
type Entry = Pick<CartographerView, Who | "hp" | "mostHp" | "stamina" | "mostStamina"> & {
  activity: Activity;
};

/** A small sign on the portrait, for what is worth knowing at a glance. */
const SIGNS: Partial<Record<Activity, { icon: Glyph; tone?: Tone }>> = {
  idle: { icon: ICONS.hourglass, tone: "warning" },
  needsTorches: { icon: CURRENCY_ICONS.torches, tone: "warning" },
  fighting: { icon: ORDER_ICONS.attack, tone: "danger" },
  fallen: { icon: ICONS.close, tone: "danger" },
  resting: { icon: ORDER_ICONS.home },
  seekingRest: { icon: ORDER_ICONS.home },
  investigating: { icon: ORDER_ICONS.investigate },
  explore: { icon: ORDER_ICONS.explore },
  patrol: { icon: ORDER_ICONS.patrol },
  guard: { icon: ORDER_ICONS.guard },
  escort: { icon: CAMPAIGN_ICONS.escort },
  stand: { icon: FRONT_ICONS.stand, tone: "good" },
};

function entryOf(unit: CartographerView | undefined): Entry | undefined {
  if (!unit) return undefined;
  const { id, number, person, trait, rank, calling, hp, mostHp, stamina, mostStamina } = unit;
  const who = { id, number, person, trait, rank, calling };
  return { ...who, hp: Math.ceil(hp), mostHp, stamina, mostStamina, activity: activityOf(unit) };
}

function MemberTip({ unit, active }: { unit: Entry; active: boolean }): JSX.Element {
  return (
    <Tip title={unitName(unit)}>
      <p>{t(`realm.party.doing.${unit.activity}`)}</p>
      <Facts>
        <Fact name={t("content.rank.name")}>{rankName(unit.rank)}</Fact>
        <Fact name={t("realm.facts.health")}>{outOf(unit.hp, unit.mostHp)}</Fact>
        <Fact name={t("realm.facts.stamina")}>{outOf(unit.stamina, unit.mostStamina)}</Fact>
      </Facts>
      <p>{traitText(unit.trait)}</p>
      <p class={ui.soft}>{t(active ? "realm.party.find" : "realm.party.pick")}</p>
    </Tip>
  );
}

function Member({ index }: { index: number }): JSX.Element | null {
  const context = useRealm();
  const unit = useSummary(({ cartographers }) => entryOf(cartographers[index]), [index]);
  if (!unit) return null;
  const { id, number, hp, mostHp, stamina, mostStamina, activity } = unit;
  const active = context.activeUnit.value === id;
  const sign = SIGNS[activity];

  /** The first press takes them in hand, and another finds them and opens their panel. */
  const pick = (): void => {
    context.activeUnit.value = id;
    if (active || context.selection.peek()?.kind === "cartographer") {
      context.selection.value = { kind: "cartographer", id };
    }
    if (active) lookAtTile(context, context.view.peek().cartographers[index]!.stride.to);
  };
  return (
    <Tooltip content={<MemberTip unit={unit} active={active} />}>
      <button
        type="button"
        class={styles.member}
        data-part="member"
        data-activity={activity}
        data-surface="ink"
        aria-pressed={active}
        data-repeats
        onClick={pick}
      >
        <Portrait person={unit.person} />
        <b class={classes(styles.number, ui.count)}>{number}</b>
        {sign && (
          <span class={classes(styles.activity, toneClass(sign.tone))}>
            <Icon glyph={sign.icon} />
          </span>
        )}
        <span class={ui.forReaders}>
          {t("realm.party.said", { name: unitName(unit), doing: t(`realm.party.doing.${activity}`) })}
        </span>
        <Meter share={hp / mostHp} colour={hp * 3 < mostHp ? "var(--danger)" : "var(--good)"} />
        <Meter share={stamina / mostStamina} colour="var(--brass)" />
      </button>
    </Tooltip>
  );
}

/** Who is in hand, and what they are doing. Their portrait says the same to a screen reader. */
function Caption(): JSX.Element | null {
  const id = useRealm().activeUnit.value;
  const unit = useSummary(({ cartographers }) => entryOf(byId(cartographers, id)), [id]);
  if (!unit) return null;
  return (
    <p class={styles.caption} data-surface="ink" aria-hidden="true">
      <strong>{t(`content.people.${unit.person}`)}</strong>
      <span class={toneClass(SIGNS[unit.activity]?.tone) ?? ui.soft}>
        {t(`realm.party.doing.${unit.activity}`)}
      </span>
    </p>
  );
}

export function Hire(): JSX.Element | null {
  const offer = useView(({ offers }) => offers.cartographer);
  if (isSoldOut(offer)) return null;
  return (
    <OfferButton
      label={t("realm.party.hireOne")}
      about={t("realm.party.hireAbout")}
      shortcut="hireCartographer"
      data-guide="hireCartographer"
      class={hudStyles.burnsTorches}
      icon={ICONS.plus}
      offer={offer}
      command={{ type: "hireCartographer" }}
    >
      {t("realm.party.hire")}
    </OfferButton>
  );
}

export function Roster(): JSX.Element {
  const size = useView(({ cartographers }) => cartographers.length);
  const hasBegun = useUnlocked("workers");
  return (
    <div class={styles.roster} data-part="roster" role="group" aria-label={t("realm.party.title")}>
      <Caption />
      <div class={styles.members}>
        {Array.from({ length: size }, (_, index) => (
          <Member key={index} index={index} />
        ))}
        {hasBegun && <Hire />}
      </div>
    </div>
  );
}
