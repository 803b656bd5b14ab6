// Who wears and holds what. Metal tells the tier: leather and bronze, then iron, steel, powder and mithril.
import { PAINT } from "#stage/sprites/palette";
import { STUFF } from "../../motifs";
import type { Hand, Outfit } from "./dwarf";
import { BACKS, GARB, bareChest, cuirass } from "./garb";
import { GEAR } from "./gear";
import { HATS, WAR_DYE } from "./hats";

const [FAIR, ROSY, TAN, BROWN, DARK] = ["#f9d9b9", "#f6c79c", "#dca877", "#bd8555", "#9a6642"];
const [GINGER, FLAXEN, CHESTNUT, BLACK, GREY, WHITE] = [
  "#dd6f28",
  "#edc662",
  "#8f4f26",
  "#463640",
  "#b9b7bd",
  "#f3efe6",
];

const AT_SIDE: Hand = { at: [-10.6, -10.6] };
const ON_STOCK: Hand = { at: [-1, -12] };

function raised(holds: Hand["holds"], turn = 0.15): Hand {
  return { at: [14, -14], holds, turn };
}

function onArm(holds: Hand["holds"]): Hand {
  return { at: [-9, -12], holds, strapped: true };
}

// prettier-ignore
export const OUTFITS = {
  founder: {
    looks: { skin: ROSY, hair: CHESTNUT, beard: "full", locks: "braids" },
    hat: HATS.furCap, garb: GARB.tunic, back: BACKS.household,
    near: AT_SIDE, far: raised(GEAR.banner, 0),
  },
  elder: {
    looks: { skin: TAN, hair: WHITE, beard: "full", locks: "braids" },
    hat: HATS.furCap, garb: GARB.robe,
    near: AT_SIDE, far: { at: [13, -13] },
  },
  kin: {
    looks: { skin: ROSY, hair: GINGER, beard: "short", locks: "buns" },
    hat: HATS.wrap, garb: GARB.apron,
    near: AT_SIDE, far: { at: [13, -17] },
  },
  worker: {
    looks: { skin: TAN, hair: BLACK, beard: "short", locks: "buns" },
    hat: HATS.minersCap, garb: GARB.apron,
    near: { at: [-12, -12], holds: GEAR.pail }, far: raised(GEAR.pick, 0.35),
  },
  wanderer: {
    looks: { skin: ROSY, hair: GREY, beard: "forked", locks: "plait" },
    hat: HATS.slouch, garb: GARB.tunic, back: BACKS.cloak,
    near: AT_SIDE, far: raised(GEAR.crook, 0.08),
  },
  warrior: {
    looks: { skin: ROSY, hair: GINGER, beard: "full", locks: "braids" },
    hat: HATS.horned, garb: GARB.tunic,
    near: onArm(GEAR.roundShield), far: { at: [13.6, -11], holds: GEAR.axe, turn: 0.25 },
  },
  pikeman: {
    looks: { skin: BROWN, hair: BLACK, beard: "forked", locks: "plait" },
    hat: HATS.cone, garb: cuirass(STUFF.bronze),
    near: onArm(GEAR.buckler), far: raised(GEAR.pike),
  },
  berserker: {
    looks: { skin: FAIR, hair: WAR_DYE, beard: "wild", locks: "mane", fierce: true },
    hat: HATS.crest, garb: bareChest(FAIR), sleeves: FAIR,
    near: { at: [-14, -16], holds: GEAR.backhandAxe, turn: -0.2 },
    far: { at: [14.6, -18], holds: GEAR.axe, turn: 0.2 },
  },
  reaver: {
    looks: { skin: TAN, hair: "#b8401f", beard: "wild", locks: "mane", fierce: true },
    hat: HATS.dreadHelm, garb: GARB.furs, back: BACKS.plunder,
    near: AT_SIDE, far: { at: [14, -11], holds: GEAR.greatAxe, turn: 0.35 },
  },
  ironwarden: {
    looks: { skin: ROSY, hair: CHESTNUT, beard: "spade", locks: "braids" },
    hat: HATS.greatHelm, garb: GARB.mail, sleeves: STUFF.mail, plate: STUFF.mail,
    near: onArm(GEAR.towerShield), far: raised(GEAR.hammer, 0.25),
  },
  halberdier: {
    looks: { skin: FAIR, hair: FLAXEN, beard: "forked", locks: "plait" },
    hat: HATS.morion, garb: cuirass(PAINT.steel), plate: PAINT.steel,
    near: AT_SIDE, far: raised(GEAR.halberd, 0.08),
  },
  grenadier: {
    looks: { skin: ROSY, hair: GINGER, beard: "short", locks: "buns", fierce: true },
    hat: HATS.bearskin, garb: GARB.greatcoat, back: BACKS.kegs,
    near: AT_SIDE, far: { at: [16, -18], holds: GEAR.bomb, turn: 0.15 },
  },
  mithrilVanguard: {
    looks: { skin: FAIR, hair: GINGER, beard: "spade", locks: "braids" },
    hat: HATS.winged, garb: cuirass(STUFF.mithril, PAINT.gold), back: BACKS.cape,
    sleeves: STUFF.mithril, plate: STUFF.mithril,
    near: onArm(GEAR.arms), far: { at: [15, -12], holds: GEAR.brightSword, turn: 0.3 },
  },
  cavalry: {
    looks: { skin: ROSY, hair: FLAXEN, beard: "full", locks: "braids" },
    hat: HATS.horned, garb: GARB.mail,
    near: onArm(GEAR.roundShield), far: { at: [14, -22], holds: GEAR.axe, turn: 0.3 },
  },
  lancer: {
    looks: { skin: TAN, hair: BLACK, beard: "spade", locks: "plait" },
    hat: HATS.plumed, garb: cuirass(PAINT.steel), plate: PAINT.steel,
    near: onArm(GEAR.arms), far: { at: [13, -18], holds: GEAR.lance, turn: 0.62 },
  },
  archer: {
    looks: { skin: FAIR, hair: CHESTNUT, beard: "short", locks: "plait" },
    hat: HATS.hood, garb: GARB.tunic, back: BACKS.quiver,
    near: { at: [3, -15] }, far: { at: [16, -16], holds: GEAR.bow },
  },
  runesmith: {
    looks: { skin: DARK, hair: GREY, beard: "forked", locks: "buns" },
    hat: HATS.skullcap, garb: GARB.robe,
    near: { ...AT_SIDE, holds: GEAR.tome }, far: raised(GEAR.runeHammer, 0.25),
  },
  runelord: {
    looks: { skin: ROSY, hair: WHITE, beard: "full", locks: "mane" },
    hat: HATS.mitre, garb: GARB.robe, back: BACKS.cape,
    near: { at: [-15, -16], holds: GEAR.runeStone }, far: raised(GEAR.runeStaff, 0.14),
  },
  crossbow: {
    looks: { skin: ROSY, hair: CHESTNUT, beard: "full", locks: "braids" },
    hat: HATS.kettle, garb: GARB.mail, back: BACKS.pavise,
    near: ON_STOCK, far: { at: [10, -12.6], holds: GEAR.crossbow, turn: -0.08 },
  },
  thunderer: {
    looks: { skin: BROWN, hair: WHITE, beard: "short", locks: "plait" },
    hat: HATS.tricorn, garb: GARB.greatcoat,
    near: { at: [-1, -10] }, far: { at: [10, -12], holds: GEAR.blunderbuss, turn: -0.25 },
  },
  loader: {
    looks: { skin: ROSY, hair: GINGER, beard: "full", locks: "braids" },
    hat: HATS.wrap, garb: GARB.tunic,
    near: AT_SIDE, far: raised(GEAR.hammer),
  },
  gunner: {
    looks: { skin: TAN, hair: BLACK, beard: "forked", locks: "buns" },
    hat: HATS.wrap, garb: GARB.apron,
    near: AT_SIDE, far: { at: [12, -18], holds: GEAR.linstock, turn: 0.2 },
  },
  engineer: {
    looks: { skin: ROSY, hair: GINGER, beard: "short", locks: "braids" },
    hat: HATS.goggled, garb: GARB.greatcoat,
    near: { at: [2, -13] }, far: { at: [13, -16] },
  },
  lookout: {
    looks: { skin: FAIR, hair: FLAXEN, beard: "short", locks: "plait" },
    hat: HATS.goggled, garb: GARB.tunic,
    near: AT_SIDE, far: { at: [14, -23], holds: GEAR.spyglass },
  },
} satisfies Record<string, Outfit>;
