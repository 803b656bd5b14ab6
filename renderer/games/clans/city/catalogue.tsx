// What a city can make, and what it has built.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { keysOf } from "#core/objects";
import { adviseItem } from "#games/clans/advisers/building";
import {
  type ItemId,
  isBuilding,
  isStructure,
  isTreasure,
  isUnit,
  isWonder,
} from "#games/clans/content/items";
import { subjectOf } from "#games/clans/content/subjects";
import { isWall } from "#games/clans/rulebook/building-sites";
import { buildingUpkeep } from "#games/clans/rulebook/treasury";
import type { City } from "#games/clans/state/entities";
import { showRefusal } from "#kit/context";
import { Badge, Fold, ICONS, Tooltip, formatNumber } from "#ui";
import { useClans, useView } from "../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../icons/icons";
import { Figure, Turns } from "../pages/parts/figures";
import { Objection, objectionTo } from "../pages/parts/orders";
import { SubjectPicture } from "../parts/subject-picture";
import { SubjectTip } from "../parts/subject-tip";
import { t } from "../text";
import { itemName } from "../words/names";
import { Costing } from "./costing";
import { Gist } from "./gist";
import styles from "./items.module.css";
import { type Listing, listingsOf } from "./listings";

const GROUPS = {
  units: isUnit,
  buildings: isBuilding,
  wonders: isWonder,
  treasures: isTreasure,
} satisfies Record<string, (id: ItemId) => boolean>;

function Offer({
  city,
  listing,
  isAdvised,
}: {
  city: City;
  listing: Listing;
  isAdvised?: boolean;
}): JSX.Element {
  const context = useClans();
  const clan = useView((view) => view.clan.id);
  const { id, hex, cost, turns, hindrance } = listing;
  const order = { type: "enqueue", city: city.id, item: id, hex } as const;
  const objection = hindrance ?? objectionTo(context, order);
  const choose = (button: Element): void => {
    if (objection) showRefusal(button, objection);
    else if (isStructure(id) && !isWall(id)) context.mode.value = { kind: "place", structure: id };
    else void context.giveFrom(button, context.commandFor(order));
  };
  const tip = (
    <SubjectTip subject={subjectOf(id)} clan={clan}>
      <Costing id={id} />
      <Objection text={objection} />
    </SubjectTip>
  );
  return (
    <Tooltip content={tip} placement="left">
      <button
        type="button"
        class={styles.item}
        data-hindered={hindrance !== null}
        data-advised={isAdvised}
        aria-disabled={objection !== null}
        onClick={(event) => choose(event.currentTarget)}
      >
        <SubjectPicture subject={subjectOf(id)} clan={clan} />
        <strong>
          {itemName(id)}{" "}
          {isAdvised && (
            <Badge tone="good" icon={ICONS.star}>
              {t("clansCity.advised")}
            </Badge>
          )}
        </strong>
        <span class={styles.gist}>{hindrance ?? <Gist item={listing} />}</span>
        <span class={styles.price}>
          <Turns turns={turns} />
          <Figure
            icon={CLANS_ICONS.production}
            colour={YIELD_COLOURS.production}
            label={t("clansCity.cost", { cost })}
          >
            {formatNumber(cost)}
          </Figure>
        </span>
      </button>
    </Tooltip>
  );
}

function Built({ item }: { item: City["built"][number] }): JSX.Element {
  const { looks } = useClans();
  const clan = useView((view) => view.clan.id);
  return (
    <Tooltip content={<SubjectTip subject={subjectOf(item.id)} clan={clan} />} placement="left">
      <button type="button" class={styles.item} data-built onClick={() => looks.emit(item.hex)}>
        <SubjectPicture subject={subjectOf(item.id)} clan={clan} />
        <strong>{itemName(item.id)}</strong>
        <span class={styles.gist}>
          <Gist item={item} />
        </span>
      </button>
    </Tooltip>
  );
}

export function Catalogue({ city }: { city: City }): JSX.Element {
  const view = useClans().view.value;
  const catalogue = useRef<HTMLDivElement>(null);
  const listings = useMemo(() => listingsOf(view, city), [view, city]);
  const advice = useMemo(() => adviseItem(view, city), [view, city]);
  const advised = listings.find(({ id }) => id === advice?.id);
  const groups = [
    ...keysOf(GROUPS).map((id) => ({
      id,
      title: t(`clansCity.groups.${id}`),
      rows: listings
        .filter((listing) => GROUPS[id](listing.id) && listing !== advised)
        .map((listing) => <Offer key={listing.id} city={city} listing={listing} />),
    })),
    {
      id: "built" as const,
      title: t("clansCity.built", { upkeep: buildingUpkeep(city) }),
      rows: city.built.map((item) => <Built key={item.id} item={item} />),
    },
  ].filter(({ rows }) => rows.length > 0);

  const turnTo = (id: string): void => {
    const group = catalogue.current!.querySelector(`[data-group=${id}]`)!;
    group.querySelector("button")!.focus({ preventScroll: true });
    group.scrollIntoView({ block: "start" });
  };
  return (
    <div ref={catalogue}>
      <div class={styles.index}>
        <h3>{t("clansCity.make")}</h3>
        {groups.map(({ id }) => (
          <button key={id} type="button" onClick={() => turnTo(id)}>
            {t(`clansCity.groups.${id}`)}
          </button>
        ))}
      </div>
      <div class={styles.advice} data-focus-first>
        {advised && <Offer city={city} listing={advised} isAdvised />}
      </div>
      {groups.map(({ id, title, rows }) => (
        <div key={id} data-group={id}>
          <Fold title={title}>{rows}</Fold>
        </div>
      ))}
    </div>
  );
}
