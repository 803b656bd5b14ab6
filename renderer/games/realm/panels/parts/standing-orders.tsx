import type { JSX } from "preact";
import { FORK_IDS } from "#games/realm/content/places";
import { CHORE_IDS } from "#games/realm/content/warrants";
import { Button, Choice, Slider, Toggle, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { ORDER_ICONS } from "../icons/things";
import { useRealm, useSummary, useView } from "../use-realm";
import { OfferButton } from "./offer-button";

const FLOOR_STEP = 5;

export function TorchFloor(): JSX.Element {
  const context = useRealm();
  const floor = useView(({ standing }) => standing.torchFloor);
  const cap = useView(({ figures }) => figures.torchCap.value);
  return (
    <Slider
      label={t("realm.standing.torchFloor")}
      min={0}
      max={cap - FLOOR_STEP}
      step={FLOOR_STEP}
      value={floor}
      format={(value) => (value > 0 ? formatNumber(value) : t("shell.off"))}
      onRelease
      onChange={(torches) => void context.give({ type: "setTorchFloor", torches })}
    />
  );
}

/** A switch for each chore that a warrant covers. */
export function Chores(): JSX.Element {
  const context = useRealm();
  const owned = useSummary(({ upgrades }) => CHORE_IDS.filter((id) => upgrades[id].maxed));
  const { chores, fork } = useView(({ standing }) => standing);
  return (
    <>
      {owned.map((chore) => (
        <Toggle
          key={chore}
          label={t(`content.upgrades.${chore}.name`)}
          hint={t(`campaign.warrants.chores.${chore}`)}
          value={chores.includes(chore)}
          onChange={(on) => void context.give({ type: "setChore", chore, on })}
        />
      ))}
      {chores.includes("lamplighters") && (
        <Choice
          label={t("campaign.warrants.fork")}
          value={fork}
          options={FORK_IDS.map((value) => ({ value, label: t(`campaign.warrants.forks.${value}`) }))}
          onChange={(next) =>
            void context.give({ type: "setChore", chore: "lamplighters", on: true, fork: next })
          }
        />
      )}
    </>
  );
}

export function StandingOrders(): JSX.Element {
  const context = useRealm();
  const { rehire, awaitingRehire, rally } = useView(({ standing }) => standing);
  return (
    <>
      <Toggle
        label={t("realm.standing.rehire")}
        hint={awaitingRehire > 0 ? t("realm.standing.awaiting", { count: awaitingRehire }) : undefined}
        value={rehire}
        onChange={(on) => void context.give({ type: "setRehire", on })}
      />
      <Chores />
      <TorchFloor />
      <div class={ui.row}>
        <Button
          size="small"
          icon={ORDER_ICONS.rally}
          aria-pressed={context.tool.value.kind === "rally"}
          onClick={() => (context.tool.value = { kind: "rally" })}
        >
          {t(rally === null ? "realm.standing.setRally" : "realm.standing.moveRally")}
        </Button>
        {rally !== null && (
          <OfferButton label={t("realm.standing.clearRally")} command={{ type: "setRally", tile: null }} />
        )}
      </div>
    </>
  );
}
