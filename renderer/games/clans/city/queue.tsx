import type { JSX } from "preact";
import { CITY } from "#games/clans/content/cities";
import { isWonder } from "#games/clans/content/items";
import { subjectOf } from "#games/clans/content/subjects";
import { musterRefusal } from "#games/clans/rulebook/judge/cities";
import { costOf, priceOf, turnsToMake } from "#games/clans/rulebook/production";
import { soldWork } from "#games/clans/rulebook/treasury";
import type { City } from "#games/clans/state/entities";
import { ICONS, Icon, Meter, formatNumber, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../icons/icons";
import { Turns } from "../pages/parts/figures";
import { OrderButton } from "../pages/parts/orders";
import { SubjectPicture } from "../parts/subject-picture";
import { Term } from "../parts/subject-tip";
import { t } from "../text";
import { itemName } from "../words/names";
import styles from "./items.module.css";

function Queued({ city, index }: { city: City; index: number }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const item = city.queue[index]!;
  const upToIt = city.queue.slice(0, index + 1).map(({ id }) => id);
  const place = { city: city.id, index };
  const blanks = { item: itemName(item.id), price: formatNumber(priceOf(view, city, index)) };
  const delay = index === 0 && musterRefusal(view, city, item);
  return (
    <li class={styles.queued}>
      <SubjectPicture subject={subjectOf(item.id)} clan={view.clan.id} />
      <div>
        <Term subject={subjectOf(item.id)} />
        {index === 0 && (
          <Meter share={city.production / costOf(view, item.id)} colour={YIELD_COLOURS.production} />
        )}
        {delay && <small class={ui.warning}>{context.refusalText(delay)}</small>}
      </div>
      <Turns turns={turnsToMake(view, city, upToIt)} />
      <OrderButton
        order={{ type: "buy", ...place }}
        name={t(isWonder(item.id) ? "clansCity.queue.buy" : "clansCity.queue.buyFor", blanks)}
        about={t("clansCity.queue.aboutBuying")}

        size="small"
        class={styles.buy}
      >
        {t("clansCity.queue.buyShort")}
        {!isWonder(item.id) && (
          <>
            <Icon glyph={CLANS_ICONS.gold} />
            {blanks.price}
          </>
        )}
      </OrderButton>
      {index > 0 ? (
        <OrderButton
          order={{ type: "prioritise", ...place }}
          name={t("clansCity.queue.first", blanks)}
          icon={ICONS.up}
          variant="quiet"
          isBare
        />
      ) : (
        <span />
      )}
      <OrderButton
        order={{ type: "dequeue", ...place }}
        name={t("clansCity.queue.remove", blanks)}
        icon={ICONS.close}
        variant="quiet"
        isBare
      />
    </li>
  );
}

/** It is at the foot of the panel and grows upward, so that the catalogue stays still under the pointer. */
export function Queue({ city }: { city: City }): JSX.Element {
  const view = useClans().view.value;
  const { queue, governed } = city;
  return (
    <section class={styles.queue}>
      <h3 class={ui.ruled}>{t("clansCity.queue.name", { queued: queue.length, most: CITY.mostQueued })}</h3>
      {queue.length === 0 ? (
        <p class={governed ? ui.soft : ui.warning}>
          {t(governed ? "clansCity.queue.governed" : "clansCity.queue.empty", {
            gold: formatSigned(soldWork(view, city)),
          })}
        </p>
      ) : (
        <ol>
          {queue.map((_, index) => (
            <Queued key={index} city={city} index={index} />
          ))}
        </ol>
      )}
    </section>
  );
}
