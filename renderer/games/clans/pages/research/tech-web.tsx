// The technologies, a row to each pillar and a column to each tier.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ERA_IDS, PILLARS, TECHS, TECH_IDS, type TechId, eraOf } from "#games/clans/content/techs";
import { knows, studiesFor } from "#games/clans/rulebook/research";
import type { Clan } from "#games/clans/state/entities";
import { useView } from "../../context";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import styles from "./research.module.css";
import { TechNode } from "./tech-node";

const TIERS = Math.max(...TECH_IDS.map((id) => TECHS[id].tier));
/** The share of a column's width that is left clear on each side of a technology, for the links. */
const MARGIN = 0.095;

const LINKS = TECH_IDS.flatMap((to) => TECHS[to].after.map((from) => ({ from, to })));
type Link = (typeof LINKS)[number];

const rowOf = (tech: TechId): number => PILLARS.indexOf(TECHS[tech].pillar);

/** In columns and rows. It keeps to its own pillar until the last gap, where it crosses no technology. */
function pathOf({ from, to }: Link): string {
  const [start, end] = [rowOf(from) + 0.5, rowOf(to) + 0.5];
  const gap = TECHS[to].tier - 1;
  const [left, right] = [gap - MARGIN, gap + MARGIN];
  return `M${TECHS[from].tier - MARGIN} ${start}H${left}C${right} ${start} ${left} ${end} ${right} ${end}`;
}

/** From the faintest, which is the order that they are drawn in. */
const LINK_STATES = ["far", "known", "chosen", "pointed"] as const;

function Links({ clan, way, pointed }: { clan: Clan; way: TechId[]; pointed: TechId | null }): JSX.Element {
  const pointedWay = studiesFor(clan, pointed);
  const stateOf = ({ from, to }: Link): (typeof LINK_STATES)[number] => {
    if (to === pointed || pointedWay.includes(to)) return "pointed";
    if (way.includes(from) && way.includes(to)) return "chosen";
    return knows(clan, from) ? "known" : "far";
  };
  return (
    <svg
      class={styles.links}
      viewBox={`0 0 ${TIERS} ${PILLARS.length}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {LINK_STATES.map((state) => (
        <path
          key={state}
          data-state={state}
          d={LINKS.flatMap((link) => (stateOf(link) === state ? pathOf(link) : [])).join("")}
        />
      ))}
    </svg>
  );
}

export function TechWeb({ advised }: { advised: TechId | undefined }): JSX.Element {
  const clan = useView((view) => view.clan);
  const [pointed, setPointed] = useState<TechId | null>(null);
  const way = studiesFor(clan, clan.researchGoal);
  const era = eraOf(clan.techs);
  const shape = { "--tiers": TIERS, "--pillars": PILLARS.length, "--margin": `${MARGIN * 100}%` };
  return (
    <div class={styles.web} style={shape}>
      {ERA_IDS.map((id, index) => (
        <h3 key={id} class={styles.era} data-reached={index < era} aria-current={index + 1 === era}>
          {nameOf(`eras.${id}`)}
        </h3>
      ))}
      {PILLARS.map((pillar, row) => (
        <span key={pillar} class={styles.pillar} style={{ gridRow: row + 2 }}>
          {t(`clans.kinds.pillars.${pillar}`)}
        </span>
      ))}
      <Links clan={clan} way={way} pointed={pointed} />
      {TECH_IDS.map((tech) => (
        <div
          key={tech}
          class={styles.cell}
          style={{ gridRow: rowOf(tech) + 2, gridColumn: TECHS[tech].tier + 1 }}
        >
          <TechNode tech={tech} way={way} isAdvised={tech === advised} onPoint={setPointed} />
        </div>
      ))}
    </div>
  );
}
