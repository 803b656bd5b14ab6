// The panels of outworks, vents and oases.
import type { JSX } from "preact";
import { THIRST } from "#games/realm/content/natures";
import { seconds } from "#games/realm/content/time";
import type { OutworkView } from "#games/realm/view/campaign-types";
import { Button, Fact, Facts, formatClock, formatDecimal } from "#ui";
import { type Flow, type Landmark, canBeLed, needsMending } from "../../landmarks";
import { t } from "../../text";
import { craftText } from "../descriptions";
import { CRAFT_ICONS, OUTWORK_ICONS, WAYFARER_ICONS } from "../icons/campaign";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import { lookAtTile } from "../parts/looking";
import { ButtonLabel, OfferButton } from "../parts/offer-button";
import { TakeUp } from "../parts/warrant-buttons";
import { useRealm, useSecondsUntil, useView } from "../use-realm";
import { Frame, Gauge } from "./frame";

function FindCarrier({ cistern }: { cistern: number }): JSX.Element {
  const context = useRealm();
  const find = (): void => {
    const carrier = context.view
      .peek()
      .wayfarers.find(({ kind, ref }) => kind === "carrier" && ref === cistern);
    if (!carrier) return;
    context.selection.value = { kind: "wayfarer", id: carrier.id };
    lookAtTile(context, carrier.stride.to);
  };
  return (
    <Button size="small" icon={WAYFARER_ICONS.carrier} onClick={find}>
      <ButtonLabel>{t("campaign.outworks.carrier")}</ButtonLabel>
    </Button>
  );
}

function statusOf({ kind, working, spell }: OutworkView, left: number): string {
  const time = formatClock(left);
  if (!working) return kind === "cistern" ? t("campaign.outworks.dry") : t("campaign.outworks.out", { time });
  if (kind === "wardstone" && spell) return t("campaign.outworks.shatters", { time });
  return t(`campaign.outworks.working.${kind}`);
}

function OutworkPanel({ outwork }: { outwork: OutworkView }): JSX.Element {
  const { id, kind, tile, working, spell, links } = outwork;
  const unit = useRealm().activeUnit.value;
  const left = useSecondsUntil(spell?.end);
  return (
    <Frame
      icon={OUTWORK_ICONS[kind]}
      title={t(`content.outworks.${kind}.name`)}
      status={statusOf(outwork, left)}
      tone={working ? undefined : "danger"}
    >
      <p>{t(`content.outworks.${kind}.about`)}</p>
      <Facts>
        {kind === "summitFire" && <Fact name={t("campaign.facts.links")}>{links.length}</Fact>}
        {kind === "cistern" && spell && (
          <Gauge
            name={t("campaign.facts.water")}
            have={left}
            most={seconds(spell.end - spell.start)}
            colour="var(--knowledge)"
          />
        )}
      </Facts>
      {kind === "cistern" && <FindCarrier cistern={id} />}
      {needsMending(outwork) && unit !== null && (
        <OfferButton
          label={t("campaign.aim.mend")}
          about={t("campaign.errand.sends")}
          icon={CURRENCY_ICONS.torches}
          command={{ type: "order", unit, order: { kind: "go", tile } }}
        />
      )}
    </Frame>
  );
}

function VentPanel({ flow }: { flow: Flow }): JSX.Element {
  const { doing, spell, course } = flow;
  const offer = useView(({ nature }) => nature!.offer);
  const left = useSecondsUntil(spell.end);
  const needsSluice = canBeLed(flow);
  const state = doing === "running" && !needsSluice ? "led" : doing;
  return (
    <Frame
      icon={CURRENCY_ICONS.obsidian}
      title={t("campaign.vent.name")}
      status={t(`campaign.vent.doing.${state}`, { time: formatClock(left) })}
      tone={needsSluice ? "danger" : undefined}
    >
      <p>{t("campaign.vent.about")}</p>
      {course.length > 0 && (
        <Facts>
          <Fact name={t("campaign.facts.course")}>{course.length}</Fact>
        </Facts>
      )}
      {needsSluice && (
        <TakeUp
          tool={{ kind: "craft" }}
          icon={CRAFT_ICONS.sluice}
          label={t("campaign.crafts.sluice")}
          about={craftText("sluice")}
          offer={offer}
        />
      )}
    </Frame>
  );
}

export function LandmarkPanel({ landmark }: { landmark: Landmark }): JSX.Element {
  if (landmark.kind === "outwork") return <OutworkPanel outwork={landmark.outwork} />;
  if (landmark.kind === "vent") return <VentPanel flow={landmark.flow} />;
  return (
    <Frame icon={MAP_ICONS.water} title={t("campaign.oasis.name")}>
      <p>{t("campaign.oasis.about")}</p>
      <Facts>
        <Fact name={t("realm.facts.reach")}>{formatDecimal(THIRST.oasisReach)}</Fact>
      </Facts>
    </Frame>
  );
}
