import type { JSX } from "preact";
import { leastBy } from "#core/maths";
import type { Option, Plan } from "#games/clans/state/plans";
import type { Planner } from "#games/clans/view/types";
import { Icon, Meter, Tip, Tooltip, formatPercent } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { t } from "../text";
import { cityName } from "../words/names";
import { AIM_LOOKS, optionText } from "./aims";
import styles from "./plans.module.css";

const MEASURES = ["leaning", "attention", "prospects"] as const;

function verdictOn({ options }: Plan, planners: Planner[]): string {
  const favourite = leastBy(options, ({ leaning }) => -leaning)!;
  if (options.length === 1) return t("clansPlans.options.only");
  if (favourite === options[0]) return t("clansPlans.options.agreed");
  return t("clansPlans.options.overruled", { option: optionText("name", favourite, planners) });
}

/** One that has a target is a button, which shows it. */
function OptionName({ option, planners }: { option: Option; planners: Planner[] }): JSX.Element {
  const { looks, pings } = useClans();
  const { aim, city } = option;
  const icon = <Icon {...AIM_LOOKS[aim]} />;
  const name = optionText("name", option, planners);
  if (!city)
    return (
      <span class={styles.option}>
        {icon}
        {name}
      </span>
    );
  const show = (): void => {
    looks.emit(city.hex);
    pings.emit(city.hex);
  };
  return (
    <Tooltip content={<Tip title={t("clansPlans.show", { city: cityName(city.name) })} />} placement="right">
      <button type="button" class={styles.option} onClick={show}>
        {icon}
        <u>{name}</u>
        <Icon glyph={CLANS_ICONS.pin} colour="var(--brass)" />
      </button>
    </Tooltip>
  );
}

export function Options({ plan, planners }: { plan: Plan; planners: Planner[] }): JSX.Element {
  return (
    <section class={styles.part}>
      <h4 class={ui.ruled}>{t("clansPlans.options.title")}</h4>
      <table class={styles.options}>
        <thead>
          <tr>
            <th scope="col">
              <span class={ui.forReaders}>{t("clansPlans.options.option")}</span>
            </th>
            {MEASURES.map((measure) => {
              const name = t(`clansPlans.options.${measure}.name`);
              const tip = (
                <Tip title={name}>
                  <p>{t(`clansPlans.options.${measure}.about`)}</p>
                </Tip>
              );
              return (
                <th key={measure} scope="col">
                  <Tooltip content={tip} placement="bottom">
                    <abbr tabIndex={0}>{name}</abbr>
                  </Tooltip>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {plan.options.map((option, place) => (
            <tr key={place}>
              <th scope="row">
                <OptionName option={option} planners={planners} />
                {place === 0 && <span class={ui.forReaders}>{t("clansPlans.options.chosen")}</span>}
              </th>
              {MEASURES.map((measure) => (
                <td key={measure}>
                  <span class={ui.count}>{formatPercent(option[measure] / 100)}</span>
                  <Meter share={option[measure] / 100} colour={AIM_LOOKS[option.aim].colour} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={ui.soft}>{verdictOn(plan, planners)}</p>
    </section>
  );
}
