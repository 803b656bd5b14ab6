// A ledger: each line's source, and what it comes to.
import type { ComponentChildren, JSX } from "preact";
import type { Subject } from "#games/clans/content/subjects";
import { YIELD_IDS } from "#games/clans/content/yields";
import type { Line } from "#games/clans/rulebook/effects";
import type { GainLine } from "#games/clans/rulebook/ground";
import { Facts, classes, formatSigned, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { signedPercent } from "../words/numbers";
import { Gains } from "./gains";
import { Term } from "./subject-tip";

/** Its tip opens to the side, so that it covers none of the other lines. */
function Entry({ source, children }: { source: Subject; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>
        <Term subject={source} placement="left" />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

interface LinesProps {
  lines: readonly Line[];
  unit?: "count" | "percent";
}

export function Lines({ lines, unit = "count" }: LinesProps): JSX.Element {
  const format = unit === "percent" ? signedPercent : formatSigned;
  return (
    <Facts>
      {lines.map(({ source, amount }, index) => (
        <Entry key={index} source={source}>
          <span class={classes(ui.count, toneClass(amount < 0 ? "danger" : "plain"))}>{format(amount)}</span>
        </Entry>
      ))}
    </Facts>
  );
}

/** A line that gives nothing is left out. */
export function GainLines({ lines }: { lines: readonly GainLine[] }): JSX.Element {
  return (
    <Facts>
      {lines
        .filter(({ gains }) => YIELD_IDS.some((id) => gains[id]))
        .map(({ source, gains }, index) => (
          <Entry key={index} source={source}>
            <Gains gains={gains} />
          </Entry>
        ))}
    </Facts>
  );
}
