import type { JSX } from "preact";
import { ROUTE } from "../../../../../sim-worker/games/realm/content/folk";
import type { RouteView } from "../../../../../sim-worker/games/realm/view/types";
import { t } from "../../../../locales/text";
import { Button, Fact, Facts, Icon } from "../../../../ui";
import { MAP_ICONS } from "../icons/map";
import { lookAtTile } from "../parts/looking";
import { Price } from "../parts/price";
import { RouteActions, RouteStatus, TripPay } from "../parts/route-parts";
import { useRealm, useView } from "../use-realm";
import { outOf, routeName } from "../words";

function RouteRow({ route }: { route: RouteView }): JSX.Element {
  const context = useRealm();
  const show = (): void => {
    context.selection.value = { kind: "route", id: route.id };
    lookAtTile(context, route.path[route.path.length >> 1]!);
  };
  return (
    <li class="route" data-blocked={route.blocked}>
      <button type="button" class="route-name" onClick={show}>
        <span class="medallion">
          <Icon glyph={MAP_ICONS[route.to.kind === "camp" ? route.from.kind : route.to.kind]} />
        </span>
        <span class="card-words">
          <strong>{routeName(context.run.scenery.seed, route)}</strong>
          <span class="soft">
            {t("realm.routes.summary", {
              tiles: route.tiles,
              level: route.level,
              merchants: outOf(route.merchants, ROUTE.mostMerchants),
            })}
          </span>
        </span>
      </button>
      <span class="soft">
        <TripPay route={route} /> {t("realm.routes.aTrip")}
      </span>
      <RouteStatus route={route} />
      <div class="row">
        <RouteActions route={route} />
      </div>
    </li>
  );
}

function NewRoute(): JSX.Element {
  const { tool } = useRealm();
  const offer = useView(({ offers }) => offers.merchant);
  const merchants = useView((view) => view.merchants.length);
  const spare = useView(({ spareMerchants }) => spareMerchants);
  return (
    <section class="stack">
      <h2 class="ruled">{t("realm.routes.new")}</h2>
      <p>{t("realm.routes.how", { count: ROUTE.shortest })}</p>
      <Facts>
        <Fact name={t("realm.routes.onTheRoad")}>{merchants}</Fact>
        {spare > 0 && <Fact name={t("realm.routes.spare")}>{spare}</Fact>}
      </Facts>
      <Button
        size="small"
        icon={MAP_ICONS.route}
        aria-pressed={tool.value.kind === "route"}
        onClick={() => (tool.value = { kind: "route", from: null })}
      >
        {t("realm.routes.draw")}
        <Price of={offer.price} />
      </Button>
    </section>
  );
}

export function RoutesTab(): JSX.Element {
  const routes = useView((view) => view.routes);
  return (
    <div class="routes">
      <NewRoute />
      {routes.length === 0 ? (
        <p class="empty">
          <Icon glyph={MAP_ICONS.merchant} />
          {t("realm.routes.none")}
        </p>
      ) : (
        <ul>
          {routes.map((route) => (
            <RouteRow key={route.id} route={route} />
          ))}
        </ul>
      )}
    </div>
  );
}
