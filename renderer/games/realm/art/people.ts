// How each cartographer looks. A portrait and a sprite are both drawn from this, so they agree.
import type { PersonId } from "#games/realm/content/people";
import type { Colour } from "#stage/colour";
import type { Looks } from "./body";

export interface Likeness extends Required<Looks> {
  mark: "freckles" | "spectacles" | "scar" | "earring" | "wrinkles" | "patch" | null;
  smile: "broad" | "slight" | "wry" | "stern";
  /** Behind the portrait. */
  ground: Colour;
}

const [FAIR, ROSY, TAN, BROWN, DARK] = ["#f9d9b9", "#f6cfa4", "#dca877", "#b57d4f", "#8a5838"];

// prettier-ignore
export const LIKENESSES: Record<PersonId, Likeness> = {
  aldith: { skin: ROSY, hair: "#e2ddd2", locks: "bun", whiskers: null, mark: "spectacles", smile: "slight", ground: "#7d6aa8" },
  berrin: { skin: FAIR, hair: "#c4561f", locks: "cropped", whiskers: "beard", mark: null, smile: "broad", ground: "#4f8a78" },
  cadoc: { skin: DARK, hair: "#241c22", locks: "bald", whiskers: "beard", mark: "earring", smile: "stern", ground: "#d9a84a" },
  elowen: { skin: FAIR, hair: "#f0cd68", locks: "long", whiskers: null, mark: null, smile: "slight", ground: "#4f7fb8" },
  hesper: { skin: DARK, hair: "#2a2026", locks: "curls", whiskers: null, mark: "earring", smile: "broad", ground: "#d9826a" },
  idony: { skin: TAN, hair: "#23202e", locks: "bob", whiskers: null, mark: null, smile: "wry", ground: "#7fb5a8" },
  jory: { skin: ROSY, hair: "#d9a850", locks: "tousled", whiskers: null, mark: "freckles", smile: "broad", ground: "#5f9450" },
  maren: { skin: BROWN, hair: "#4a2a1c", locks: "braid", whiskers: null, mark: "scar", smile: "stern", ground: "#8fb0d0" },
  odile: { skin: TAN, hair: "#7a2f2a", locks: "long", whiskers: null, mark: "patch", smile: "wry", ground: "#c9b27a" },
  perrin: { skin: BROWN, hair: "#33241f", locks: "tousled", whiskers: "moustache", mark: null, smile: "slight", ground: "#b8607a" },
  tamsin: { skin: FAIR, hair: "#e0702a", locks: "curls", whiskers: null, mark: "freckles", smile: "wry", ground: "#3f6f8f" },
  wystan: { skin: ROSY, hair: "#ece8e0", locks: "bald", whiskers: "moustache", mark: "wrinkles", smile: "stern", ground: "#9a5442" },
};
