import type { JSX } from "preact";
import { rallyPath } from "#games/clans/rulebook/rally";
import type { City } from "#games/clans/state/entities";
import { keyLabel } from "#input/actions";
import { Button, ICONS, Tip, Tooltip } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { OrderButton } from "../pages/parts/orders";
import { t } from "../text";
import styles from "./city.module.css";

/** Where the city sends the soldiers that it raises. */
export function RallyPoint({ city }: { city: City }): JSX.Element {
  const context = useClans();
  const isChoosing = context.mode.value.kind === "rally";
  const path = city.rally === null ? null : rallyPath(context.view.value, city, city.rally);
  const status = isChoosing
    ? t("clansCommand.rally.choose")
    : path === null
      ? t("clansCommand.rally.none")
      : path === undefined
        ? t("clansCommand.rally.cutOff")
        : t("clansCommand.rally.away", { count: (path.at(-1)?.turn ?? 0) + 1 });
  const tip = (
    <Tip title={t("clansCommand.rally.name")} keyName={keyLabel("rally")}>
      <p>{t("clansCommand.rally.about")}</p>
    </Tip>
  );
  return (
    <div class={styles.rally} data-part="rally">
      <Tooltip content={tip} placement="left">
        <Button
          size="small"
          icon={CLANS_ICONS.rally}
          aria-pressed={isChoosing}
          aria-disabled={!context.isMyTurn.value}
          onClick={() => context.toggleMode({ kind: "rally" })}
        >
          {t("clansCommand.rally.name")}
        </Button>
      </Tooltip>
      <p class={path === undefined ? ui.warning : ui.soft}>{status}</p>
      {city.rally !== null && (
        <OrderButton
          order={{ type: "setRally", city: city.id, hex: null }}
          name={t("clansCommand.rally.clear")}
          icon={ICONS.close}
          variant="quiet"
          isBare
        />
      )}
    </div>
  );
}
