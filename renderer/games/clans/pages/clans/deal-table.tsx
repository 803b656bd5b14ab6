// Where terms are laid out, and the other leader's mind on them is shown as they change.
import type { JSX } from "preact";
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { DIPLOMACY } from "#games/clans/content/war";
import type { Appraisal } from "#games/clans/rulebook/appraisal";
import { isEnemy, relationBetween } from "#games/clans/rulebook/board";
import { NO_TERMS, isEmpty } from "#games/clans/rulebook/deals";
import { SUMS, balanced } from "#games/clans/rulebook/haggling";
import { termOf, termsRefusal } from "#games/clans/rulebook/market";
import type { Terms } from "#games/clans/state/diplomacy";
import { Button, Fact, Facts, ICONS, Icon, Tip, Tooltip, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import { pledgeText } from "../../words/pledges";
import { turnsText } from "../parts/figures";
import { Objection, OrderButton } from "../parts/orders";
import { Signed } from "./attitude";
import { PledgePicker } from "./pledge-picker";
import styles from "./table.module.css";

const WAYS = ["gives", "takes"] as const;
/** In degrees. */
const MOST_TILT = 16;

/** The player's pan is on the left, and sinks as it outweighs the leader's. */
function Scales({ lines }: Appraisal): JSX.Element {
  const [weight, balance] = [
    sumBy(lines, ({ amount }) => Math.abs(amount)),
    sumBy(lines, ({ amount }) => amount),
  ];
  const tilt = (-MOST_TILT * balance) / Math.max(1, weight);
  return (
    <svg class={styles.scales} viewBox="0 0 64 48" aria-hidden="true" style={{ "--tilt": `${tilt}deg` }}>
      <path d="M32 6v37M22 45q10-5 20 0z" />
      <g>
        <path d="M10 12h44" />
        <circle cx="32" cy="12" r="2.5" />
        {[10, 54].map((x) => (
          <path
            key={x}
            style={{ transformOrigin: `${x}px 12px` }}
            d={`M${x - 8} 30l8-18 8 18q-8 9-16 0h16`}
          />
        ))}
      </g>
    </svg>
  );
}

function verdictText({ objection, agrees, balance }: Appraisal, counter: Terms | null): string {
  if (objection) return t(`clansDiplomacy.verdict.objections.${objection}`);
  const word = !agrees ? "short" : counter ? "generous" : "agrees";
  return t(`clansDiplomacy.verdict.${word}`, { gold: formatNumber(Math.abs(balance)) });
}

function Verdict(props: { appraisal: Appraisal; counter: Terms | null; isWar: boolean }): JSX.Element {
  const { appraisal, counter, isWar } = props;
  const { agrees, objection, lines, balance } = appraisal;
  const blanks = counter && { gives: pledgeText(counter.gives), takes: pledgeText(counter.takes) };
  return (
    <div class={styles.verdict} data-part="verdict" data-agrees={agrees}>
      <Scales {...appraisal} />
      <p role="status">
        <strong>
          <Icon glyph={agrees ? ICONS.check : ICONS.refused} /> {verdictText(appraisal, counter)}
        </strong>
        {!agrees && blanks && t(`clansDiplomacy.verdict.${isWar ? "fixPeace" : "fix"}`, blanks)}
        {!agrees && !blanks && !objection && t("clansDiplomacy.verdict.noFix")}
      </p>
      {lines.length > 0 && (
        <Facts>
          {lines.map(({ id, luxury, amount }) => (
            <Fact
              key={id + luxury}
              name={t(`clansDiplomacy.verdict.lines.${id}`, {
                luxury: luxury ? nameOf(`resources.${luxury}`) : "",
              })}
            >
              <Signed amount={amount} />
            </Fact>
          ))}
          <Fact name={t("clansDiplomacy.verdict.total")}>
            <Signed amount={balance} />
          </Fact>
        </Facts>
      )}
    </div>
  );
}

interface DealTableProps {
  other: Seat;
  terms: Terms;
  /** Null for a person, and for terms that could not be put. */
  appraisal: Appraisal | null;
  onChange(terms: Terms): void;
}

export function DealTable({ other, terms, appraisal, onChange }: DealTableProps): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const { isComputer } = view.clans[other]!;
  const isWar = isEnemy(view, other);
  const isLaid = WAYS.some((way) => !isEmpty(terms[way]));
  const even = appraisal && balanced(view, other, view.seat, terms);
  const isChanged = even && WAYS.some((way) => SUMS.some((sum) => even[way][sum] !== terms[way][sum]));
  // A gift of Gold needs no evening out.
  const isGift = !isWar && even && isEmpty(even.takes) && appraisal.agrees;
  const counter = isChanged && !isGift ? even : null;
  const refusal = isLaid ? termsRefusal(view, view.seat, other, terms) : null;
  const wait = relationBetween(view, view.seat, other)!.opens - view.turn;
  const hint =
    isWar && wait > 0
      ? t("clansPages.clans.waits.war", { left: turnsText(wait) })
      : t(`clansDiplomacy.verdict.${isComputer ? "empty" : "later"}`);
  return (
    <section class={styles.table} data-part="deal-table">
      <header>
        <h3 class={ui.ruled}>{t(`clansDiplomacy.table.${isWar ? "peace" : "deal"}`)}</h3>
        <span class={ui.soft}>
          {t(`clansDiplomacy.table.${isWar ? "truce" : "term"}`, {
            turns: turnsText(isWar ? DIPLOMACY.truceTurns : termOf(view)),
          })}
        </span>
      </header>
      {WAYS.map((way) => (
        <PledgePicker
          key={way}
          other={other}
          way={way}
          pledge={terms[way]}
          onChange={(pledge) => onChange({ ...terms, [way]: pledge })}
        />
      ))}
      <div class={ui.row}>
        <OrderButton
          order={{ type: "offer", other, kind: isWar ? "peace" : "deal", terms: isLaid ? terms : null }}
          name={t(
            isWar
              ? "clansPages.clans.peace.name"
              : `clansDiplomacy.table.${isComputer ? "strike" : "propose"}`,
          )}
          icon={isWar ? CLANS_ICONS.peace : ICONS.quill}
          variant="primary"
          size="small"
          onTaken={() => onChange(NO_TERMS)}
        />
        {isComputer && (
          <Tooltip
            content={
              <Tip title={t("clansDiplomacy.table.balance")}>{t("clansDiplomacy.table.aboutBalance")}</Tip>
            }
          >
            <Button
              size="small"
              icon={CLANS_ICONS.deal}
              aria-disabled={!counter}
              onClick={() => counter && onChange(counter)}
            >
              {t("clansDiplomacy.table.balance")}
            </Button>
          </Tooltip>
        )}
        <Button size="small" variant="quiet" onClick={() => onChange(NO_TERMS)}>
          {t("clansDiplomacy.table.clear")}
        </Button>
      </div>
      {appraisal ? (
        <Verdict appraisal={appraisal} counter={counter} isWar={isWar} />
      ) : refusal ? (
        <Objection text={context.refusalText(refusal)} />
      ) : (
        <p class={ui.soft}>{hint}</p>
      )}
    </section>
  );
}
