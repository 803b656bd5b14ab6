// The orders that a city takes, besides what to make.
import type { JSX } from "preact";
import { FOCUS_IDS } from "#games/clans/content/cities";
import { enemySoldiers } from "#games/clans/rulebook/board";
import { shotRefusal } from "#games/clans/rulebook/combat";
import type { City } from "#games/clans/state/entities";
import { Choice, Tip, Toggle, Tooltip } from "#ui";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { OrderButton, giveFromField } from "../pages/parts/orders";
import { t } from "../text";
import { cityName, yieldName } from "../words/names";
import styles from "./city.module.css";

function Shoot({ city }: { city: City }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const isAiming = context.mode.value.kind === "shoot";
  // With no enemy in reach, the city's own hex stands in, so that the rulebook says why there is no shot.
  const target = enemySoldiers(view).find(({ hex }) => !shotRefusal(view, city, hex))?.hex ?? city.hex;
  const aim = (): void => context.toggleMode({ kind: "shoot" });
  return (
    <OrderButton
      order={{ type: "shoot", city: city.id, target }}
      name={t(isAiming ? "shell.cancel" : "clansCity.shoot.name")}
      about={t("clansCity.shoot.about")}
      icon={CLANS_ICONS.shot}
      variant="primary"
      size="small"
      instead={aim}
    />
  );
}

export function Stewardship({ city }: { city: City }): JSX.Element {
  const context = useClans();
  const { id } = city;
  const tipOn = (field: "focus" | "governor"): JSX.Element => (
    <Tip title={t(`clansCity.${field}.name`)}>{t(`clansCity.${field}.about`)}</Tip>
  );
  const asks = {
    title: t("clansCity.raze.asks", { city: cityName(city.name) }),
    about: t("clansCity.raze.about"),
    confirm: t("clansCity.raze.name"),
  };
  return (
    <div class={styles.stewardship}>
      <div class={styles.focus}>
        <Tooltip content={tipOn("focus")} placement="left">
          <Choice
            label={t("clansCity.focus.name")}
            value={city.focus}
            options={FOCUS_IDS.map((value) => ({
              value,
              label: value === "balanced" ? t("clansCity.focus.balanced") : yieldName(value),
            }))}
            onChange={(focus) => giveFromField(context, { type: "setFocus", city: id, focus })}
          />
        </Tooltip>
      </div>
      <Tooltip content={tipOn("governor")} placement="left">
        <Toggle
          label={t("clansCity.governor.name")}
          value={city.governed}
          onChange={(governed) => giveFromField(context, { type: "setGovernor", city: id, governed })}
        />
      </Tooltip>
      <Shoot city={city} />
      <OrderButton
        order={{ type: "raze", city: id }}
        name={asks.confirm}
        asks={asks}
        icon={CLANS_ICONS.raze}
        variant="danger"
        size="small"
      />
    </div>
  );
}
