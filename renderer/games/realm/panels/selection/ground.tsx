import type { JSX } from "preact";
import type { Tile } from "#core/grid";
import { keysOf } from "#core/objects";
import { Fade, Ground, TileFlag, fadeOf, groundOf, hasFlag, terrainOf } from "#games/realm/content/tile-code";
import { GameButton } from "#kit/game-button";
import { speciesName } from "#screens/atlas/gifts";
import { placeNear } from "../../lookups";
import { nameOfPlace } from "../../names";
import { t } from "../../text";
import { RenameButton } from "../dialogs/rename";
import { MAP_ICONS } from "../icons/map";
import { ORDER_ICONS } from "../icons/things";
import { GroundNote } from "../parts/nature-notes";
import { ButtonLabel, OfferButton, useOffer } from "../parts/offer-button";
import { useRealm, useUnlocked, useView } from "../use-realm";
import { Frame } from "./frame";

function stateOf(code: number): "unknown" | "lost" | "held" | "warned" | "fading" {
  if (groundOf(code) === Ground.unknown) return "unknown";
  if (groundOf(code) === Ground.lost) return "lost";
  if (fadeOf(code) === Fade.fresh) return "held";
  return fadeOf(code) === Fade.warned ? "warned" : "fading";
}

const GROUND_COMMANDS = {
  buildTower: { icon: MAP_ICONS.tower, needs: "towers" },
  assignWorker: { icon: MAP_ICONS.wood, needs: "workers" },
  buyHint: { icon: ORDER_ICONS.hint, needs: "knowledge" },
} as const;

type GroundButtonProps = { type: keyof typeof GROUND_COMMANDS; tile: Tile };

function GroundButton({ type, tile }: GroundButtonProps): JSX.Element | null {
  const { icon, needs } = GROUND_COMMANDS[type];
  const offer = useOffer({ type, tile });
  if (!useUnlocked(needs)) return null;
  const label = t(`realm.selection.deeds.${type}`);
  return <OfferButton label={label} icon={icon} offer={offer} command={{ type, tile }} />;
}

function Specimen({ tile }: { tile: Tile }): JSX.Element | null {
  const { run } = useRealm();
  const species = useView(({ specimens }) => specimens.find((one) => one.tile === tile)?.species, [tile]);
  if (!species || run.watching) return null;
  return (
    <GameButton game="atlas" place={species} size="small">
      <ButtonLabel>{t("wilds.specimen.study", { species: speciesName(species) })}</ButtonLabel>
    </GameButton>
  );
}

export function GroundPanel({ tile }: { tile: Tile }): JSX.Element {
  const code = useView(({ tiles }) => tiles[tile] ?? 0, [tile]);
  const view = useRealm().view.peek();
  const places = useView((now) => now.places);
  const place = placeNear({ ...view, places }, tile);
  const terrain = terrainOf(code);
  const ground = terrain ? t(`content.terrains.${terrain}`) : t("realm.things.fog");
  const state = stateOf(code);
  const isHeld = groundOf(code) === Ground.held;
  return (
    <Frame
      icon={MAP_ICONS[terrain ?? "fog"]}
      title={place ? nameOfPlace(view, place) : ground}
      kind={place && ground}
      status={t(`realm.selection.ground.${state}`)}
      tone={state === "warned" || state === "fading" ? "warning" : undefined}
    >
      {keysOf(TileFlag)
        .filter((flag) => hasFlag(code, flag))
        .map((flag) => (
          <p key={flag}>{t(`realm.selection.flags.${flag}`)}</p>
        ))}
      <GroundNote tile={tile} />
      {place && <RenameButton place={place} />}
      <Specimen tile={tile} />
      {isHeld && <GroundButton type="buildTower" tile={tile} />}
      {isHeld && terrain === "forest" && <GroundButton type="assignWorker" tile={tile} />}
      {state === "unknown" && <GroundButton type="buyHint" tile={tile} />}
    </Frame>
  );
}
