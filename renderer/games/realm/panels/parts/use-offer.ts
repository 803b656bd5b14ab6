import { useEffect, useState } from "preact/hooks";
import type { Command } from "../../../../../sim-worker/games/realm/commands/schema";
import type { Offer } from "../../../../../sim-worker/games/realm/view/types";
import { useRealm, useSummary } from "../use-realm";

/** The price of a command that depends on its place. It is asked for again as the purse changes. */
export function useOffer(command: Command): Offer | undefined {
  const { run } = useRealm();
  const [offer, setOffer] = useState<Offer>();
  const means = useSummary(({ purse }) => Object.values(purse).map(Math.floor));
  useEffect(() => {
    let wanted = true;
    void run.consider(command).then(({ refusal, preview }) => {
      if (wanted && refusal?.reason !== "malformed") setOffer({ price: preview?.price ?? {}, refusal });
    });
    return () => void (wanted = false);
  }, [JSON.stringify(command), means]);
  return offer;
}
