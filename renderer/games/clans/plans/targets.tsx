// The cities that a plan weighed striking, marked on the map even where the person on screen saw only fog.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hexCentre } from "#core/hex";
import type { ClanId } from "#games/clans/content/clans";
import type { Option } from "#games/clans/state/plans";
import { clearArea } from "#stage/sight";
import { Icon } from "#ui";
import { useClans } from "../context";
import { brightColourOf } from "../pages/parts/leader";
import { Emblem } from "../parts/emblem";
import { cityName } from "../words/names";
import { AIM_LOOKS } from "./aims";
import styles from "./targets.module.css";

function Target(props: { option: Option; clan: ClanId; isChosen: boolean }): JSX.Element {
  const { option, clan, isChosen } = props;
  const { hex, name } = option.city!;
  const context = useClans();
  const stage = context.stage.value;
  const mark = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage) return;
    const place = (): void => {
      const { x, y } = stage.camera.toScreen(hexCentre(context.view.peek(), hex));
      const { left, top } = clearArea(stage);
      mark.current!.style.translate = `${x - left}px ${y - top}px`;
      mark.current!.style.setProperty("--hex", `${stage.camera.tilePixels}px`);
    };
    place();
    return stage.onFrame(place);
  }, [stage, hex]);
  return (
    <div ref={mark} class={styles.target} data-part="target" data-chosen={isChosen} aria-hidden="true">
      <p data-surface="ink" style={{ borderColor: brightColourOf(clan) }}>
        <Emblem clan={clan} />
        <Icon {...AIM_LOOKS[option.aim]} />
        {cityName(name)}
      </p>
    </div>
  );
}

export function Targets(): JSX.Element | null {
  const schemer = useClans().schemer.value;
  if (!schemer?.plan) return null;
  const { options } = schemer.plan;
  const isFirstThere = (option: Option): boolean =>
    option.city !== null && option === options.find(({ city }) => city?.hex === option.city!.hex);
  return (
    <>
      {options.filter(isFirstThere).map((option) => (
        <Target key={option.city!.hex} option={option} clan={schemer.id} isChosen={option === options[0]} />
      ))}
    </>
  );
}
