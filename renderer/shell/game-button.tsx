import type { JSX } from "preact";
import type { GameId } from "../../sim-worker/games/registry";
import { FACES } from "../games/registry";
import { Button, type ButtonProps, Tip, Tooltip } from "../ui";
import { visitGame } from "./saves/kingdoms";

/** Leads to one of the kingdom's games. Unless it is given other words, it bears that game's name. */
export function GameButton({ game, children, ...look }: { game: GameId } & ButtonProps): JSX.Element {
  const { name, about, icon } = FACES[game].signpost();
  const tip = (
    <Tip title={name}>
      <p>{about}</p>
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <Button {...look} icon={icon} onClick={() => void visitGame(game)}>
        {children ?? name}
      </Button>
    </Tooltip>
  );
}
