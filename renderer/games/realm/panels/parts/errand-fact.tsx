import type { JSX } from "preact";
import type { ErrandView } from "#games/realm/view/campaign-types";
import { Fact } from "#ui";
import { t } from "../../text";
import { outOf } from "../words";

export function errandTally({ goals }: ErrandView): string {
  return outOf(goals.filter(({ done }) => done).length, goals.length);
}

export function ErrandFact({ errand }: { errand: ErrandView }): JSX.Element | null {
  if (errand.goals.length === 0) return null;
  return (
    <Fact name={t(`content.errands.${errand.kind}.name`)}>
      {errand.done ? t("campaign.beacon.errandDone") : errandTally(errand)}
    </Fact>
  );
}
