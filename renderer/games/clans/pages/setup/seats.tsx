import type { JSX } from "preact";
import type { Seat } from "#engine/turns";
import { MOST_SEATS, USUAL_BOT } from "#games/clans/content/seats";
import { type ShapeId, teamOf } from "#games/clans/content/setup";
import { showRefusal } from "#kit/context";
import { Choice, ICONS, Icon, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import { optionName } from "../../words/setup";
import { type Sitter, withComputer, withPerson, withSeats } from "./choices";
import styles from "./seats.module.css";

const FEWEST_SEATS = 2;
const COUNTS = Array.from({ length: MOST_SEATS - FEWEST_SEATS + 1 }, (_, more) => FEWEST_SEATS + more);

interface SeatsProps {
  sitters: Sitter[];
  shape: ShapeId;
  /** The seat whose clan is being chosen. */
  chooser: Seat;
  onChoose: (seat: Seat) => void;
  onChange: (sitters: Sitter[]) => void;
}

function SeatCard({
  seat,
  sitters,
  shape,
  chooser,
  onChoose,
  onChange,
}: SeatsProps & { seat: Seat }): JSX.Element {
  const { clan } = sitters[seat]!;
  const name = t("clansPages.setup.seat", { seat: seat + 1 });
  const teams = sitters.map((_, each) => teamOf(shape, each));
  const hasTeams = new Set(teams).size < teams.length;
  const sit = (player: "person" | "computer"): void => {
    if (player === "person") {
      onChange(withPerson(sitters, seat));
      return onChoose(seat);
    }
    const left = withComputer(sitters, seat);
    if (left.some((sitter) => sitter.clan)) onChange(left);
    else showRefusal(document.activeElement ?? document.body, t("clansPages.setup.needsPerson"));
  };
  const heading = (
    <>
      {clan ? <Emblem clan={clan} /> : <Icon glyph={ICONS.help} />}
      <b>{name}</b>
      <small>{clan ? nameOf(`clans.${clan}`) : t("clansPages.setup.drawn")}</small>
    </>
  );
  return (
    <li class={styles.seat} data-chooses={seat === chooser}>
      {clan ? (
        <button
          type="button"
          class={styles.sitter}
          aria-pressed={seat === chooser}
          onClick={() => onChoose(seat)}
        >
          {heading}
        </button>
      ) : (
        <div class={styles.sitter}>{heading}</div>
      )}
      <Choice<"person" | "computer">
        label={name}
        value={clan ? "person" : "computer"}
        options={[
          { value: "person", label: optionName("player", "person") },
          { value: "computer", label: optionName("player", USUAL_BOT) },
        ]}
        onChange={sit}
      />
      {hasTeams && (
        <small class={styles.team} data-team={teams[seat]}>
          <Icon glyph={CLANS_ICONS.ally} />{" "}
          {t(teams[seat] === 0 ? "clansPages.setup.west" : "clansPages.setup.east")}
        </small>
      )}
    </li>
  );
}

export function Seats(props: SeatsProps): JSX.Element {
  const { sitters, onChange } = props;
  const people = sitters.filter(({ clan }) => clan).length;
  return (
    <div class={styles.seats}>
      <h2>{t("clansPages.setup.seats")}</h2>
      <p class={ui.soft}>{t("clansPages.setup.people", { count: people })}</p>
      <Choice
        label={t("clansPages.setup.seats")}
        value={sitters.length}
        options={COUNTS.map((value) => ({ value, label: formatNumber(value) }))}
        onChange={(count) => onChange(withSeats(sitters, count))}
      />
      <ol>
        {sitters.map((_, seat) => (
          <SeatCard key={seat} seat={seat} {...props} />
        ))}
      </ol>
    </div>
  );
}
