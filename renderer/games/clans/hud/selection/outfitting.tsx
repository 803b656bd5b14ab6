// What a soldier can be given: a promotion, or a treasure to carry.
import type { JSX } from "preact";
import { PROMOTIONS, type Trait } from "#games/clans/content/traits";
import { TREASURES, type TreasureId } from "#games/clans/content/treasures";
import { UNIT } from "#games/clans/content/units";
import { EXPERIENCE } from "#games/clans/content/war";
import { promotionsOpenTo } from "#games/clans/rulebook/traits";
import type { Clan, Unit } from "#games/clans/state/entities";
import ui from "#ui/styles/utilities.module.css";
import { useView } from "../../context";
import { t } from "../../text";
import { traitTexts } from "../../words/effects";
import { itemName } from "../../words/names";
import { ChoiceCard, Choices } from "./choices";

function TraitLines({ trait }: { trait: Trait }): JSX.Element {
  return (
    <>
      {traitTexts(trait).map((text) => (
        <span key={text}>{text}</span>
      ))}
    </>
  );
}

export function Promotions({ unit, title }: { unit: Unit; title?: string }): JSX.Element {
  const note =
    unit.health < UNIT.health
      ? t("clansHud.promotions.heals", { health: EXPERIENCE.promotionHealing })
      : undefined;
  return (
    <Choices title={title ?? t("clansHud.promotions.name")} note={note}>
      {promotionsOpenTo(unit).map((promotion) => (
        <ChoiceCard
          key={promotion}
          order={{ type: "promote", unit: unit.id, promotion }}
          subject={`promotions.${promotion}`}
        >
          <TraitLines trait={PROMOTIONS[promotion]} />
        </ChoiceCard>
      ))}
    </Choices>
  );
}

export function carriedTreasures({ treasures }: Clan): TreasureId[] {
  return treasures.filter((id) => TREASURES[id].trait);
}

export function Treasures({ unit, onChosen }: { unit: Unit; onChosen(): void }): JSX.Element {
  const clan = useView((view) => view.clan);
  return (
    <Choices title={t("clansHud.treasures.name")}>
      {carriedTreasures(clan).map((id) => {
        const isCarried = id === unit.treasure;
        return (
          <ChoiceCard
            key={id}
            order={{ type: "equip", unit: unit.id, treasure: isCarried ? null : id }}
            subject={`treasures.${id}`}
            name={isCarried ? t("clansHud.treasures.putBack", { name: itemName(id) }) : undefined}
            onTaken={onChosen}
          >
            {isCarried ? (
              <span class={ui.soft}>{t("clansHud.treasures.putBackAbout")}</span>
            ) : (
              <TraitLines trait={TREASURES[id].trait!} />
            )}
          </ChoiceCard>
        );
      })}
    </Choices>
  );
}
