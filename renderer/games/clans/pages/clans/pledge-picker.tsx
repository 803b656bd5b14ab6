// One side of the deal table.
import type { ComponentChildren, JSX } from "preact";
import { clamp } from "#core/maths";
import type { Seat } from "#engine/turns";
import type { ResourceId } from "#games/clans/content/resources";
import { isEnemy } from "#games/clans/rulebook/board";
import { NO_PLEDGE } from "#games/clans/rulebook/deals";
import { type Sum, mostOf } from "#games/clans/rulebook/haggling";
import { marketOf, pledgeRefusal } from "#games/clans/rulebook/market";
import type { Pledge, Terms } from "#games/clans/state/diplomacy";
import type { ClansView } from "#games/clans/view/types";
import { showRefusal } from "#kit/context";
import { Button, ICONS, Icon, Tip, Tooltip, classes, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { SubjectPicture } from "../../parts/subject-picture";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import { luxuryText } from "../../words/pledges";
import { Objection } from "../parts/orders";
import styles from "./table.module.css";

const STEPS: Record<Sum, number> = { gold: 10, goldEachTurn: 1 };

interface PickerProps {
  other: Seat;
  way: keyof Terms;
  pledge: Pledge;
  onChange(pledge: Pledge): void;
}

function partiesOf({ seat }: ClansView, { other, way }: PickerProps): [from: Seat, to: Seat] {
  return way === "gives" ? [seat, other] : [other, seat];
}

function SumField(props: PickerProps & { sum: Sum }): JSX.Element {
  const view = useClans().view.value;
  const { way, pledge, sum, onChange } = props;
  const most = mostOf(view, ...partiesOf(view, props), sum);
  const name = t(`clansDiplomacy.table.sums.${way}.${sum}`);
  const set = (amount: number): number => {
    const kept = clamp(amount, 0, most);
    onChange({ ...pledge, [sum]: kept });
    return kept;
  };
  const stepper = (word: "less" | "more", by: number): JSX.Element => (
    <Button
      size="small"
      icon={by < 0 ? ICONS.minus : ICONS.plus}
      aria-label={t(`clansDiplomacy.table.${word}`, { sum: name })}
      aria-disabled={by < 0 ? pledge[sum] === 0 : pledge[sum] >= most}
      onClick={() => set(pledge[sum] + by)}
    />
  );
  return (
    <div class={styles.sum} data-repeats data-laid={pledge[sum] > 0}>
      <span>
        {t(`clansDiplomacy.table.${sum}`)}{" "}
        <small class={ui.soft}>{t("clansDiplomacy.table.upTo", { most: formatNumber(most) })}</small>
      </span>
      {stepper("less", -STEPS[sum])}
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        class={ui.count}
        aria-label={name}
        value={pledge[sum]}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: field }) =>
          (field.value = String(set(Number(field.value.replace(/\D/g, "")))))
        }
      />
      {stepper("more", STEPS[sum])}
    </div>
  );
}

interface GoodProps extends PickerProps {
  name: string;
  about: string;
  /** A pledge of it alone, and the pledge as it would be if it were pressed. */
  alone: Partial<Pledge>;
  toggled: Partial<Pledge>;
  isLaid: boolean;
  picture: ComponentChildren;
  count?: number;
}

function Good(props: GoodProps): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const { name, about, alone, toggled, isLaid, picture, count = 1, pledge, onChange } = props;
  const refusal = !isLaid && pledgeRefusal(view, ...partiesOf(view, props), { ...NO_PLEDGE, ...alone });
  const objection = refusal ? context.refusalText(refusal) : null;
  const tip = <Tip title={name}>{objection ? <Objection text={objection} /> : <p>{about}</p>}</Tip>;
  return (
    <Tooltip content={tip}>
      <Button
        size="small"
        class={styles.good}
        aria-pressed={isLaid}
        aria-disabled={objection !== null}
        onClick={({ currentTarget }) =>
          objection ? showRefusal(currentTarget, objection) : onChange({ ...pledge, ...toggled })
        }
      >
        {picture}
        {name}
        {count > 1 && (
          <span class={classes(ui.count, ui.good)}>{t("clansDiplomacy.table.deposits", { count })}</span>
        )}
      </Button>
    </Tooltip>
  );
}

function Luxury(props: PickerProps & { id: ResourceId }): JSX.Element {
  const view = useClans().view.value;
  const { id, other, way, pledge } = props;
  const market = marketOf(view, partiesOf(view, props)[0]);
  const isLaid = pledge.luxuries.includes(id);
  return (
    <Good
      {...props}
      name={nameOf(`resources.${id}`)}
      about={luxuryText(view, other, way, id)}
      alone={{ luxuries: [id] }}
      toggled={{
        luxuries: isLaid ? pledge.luxuries.filter((each) => each !== id) : [...pledge.luxuries, id],
      }}
      isLaid={isLaid}
      picture={<SubjectPicture subject={`resources.${id}`} />}
      count={market.wares.filter((each) => each === id).length}
    />
  );
}

/** It leaves out the luxuries that the other side has already. In a war there is only Gold. */
export function PledgePicker(props: PickerProps): JSX.Element {
  const view = useClans().view.value;
  const { other, way, pledge } = props;
  const [from, to] = partiesOf(view, props);
  const wanted = marketOf(view, from).wares.filter((id) => !marketOf(view, to).stocked.includes(id));
  const name = t(`clansDiplomacy.table.${way}`);
  return (
    <div class={styles.pledge} role="group" aria-label={name}>
      <h4>
        <Emblem clan={view.clans[from]!.id} /> {name}
      </h4>
      <SumField {...props} sum="gold" />
      {!isEnemy(view, other) && (
        <>
          <SumField {...props} sum="goldEachTurn" />
          <div class={styles.goods}>
            {[...new Set([...wanted, ...pledge.luxuries])].map((id) => (
              <Luxury key={id} {...props} id={id} />
            ))}
            {(["borders", "map"] as const).map((id) => (
              <Good
                key={id}
                {...props}
                name={t(`clansDiplomacy.table.${id}`)}
                about={t(`clansDiplomacy.table.about.${id}`)}
                alone={{ [id]: true }}
                toggled={{ [id]: !pledge[id] }}
                isLaid={pledge[id]}
                picture={<Icon glyph={id === "map" ? CLANS_ICONS.explore : ICONS.door} />}
              />
            ))}
          </div>
        </>
      )}
    </div>
  );
}
