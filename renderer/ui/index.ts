// The overlay's kit. It knows no game. Its sheets come first and in this order, so that later ones can refine them.
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/utilities.module.css";
import "./styles/icon.module.css";
import "./styles/controls.module.css";
import "./styles/layers.module.css";

export { announce, hush } from "./announcer";
export { applyAppearance } from "./appearance";
export { aside } from "./aside";
export { Button, type ButtonProps } from "./button";
export { classes } from "./classes";
export { Confirm, Dialog } from "./dialog";
export { topDialog } from "./dialog-stack";
export { Choice, type Option, Slider, TextField, Toggle } from "./fields";
export { Floating } from "./floating";
export { Flourish, type Glyph, Icon } from "./icon";
export { ICONS } from "./icons";
export { SideTabs, type SideTab } from "./side-tabs";
export { flash, fly, play, pulse, shake } from "./motion";
export { Notices, ToastShelf } from "./notices";
export * from "./numbers";
export { Badge, Fact, Facts, Fold, Medallion, Meter, type Tone, toneClass } from "./readouts";
export { roveByArrows } from "./roving";
export { toast } from "./toasts";
export { Tip, TipTerm, Tooltip } from "./tooltip";
export { useLatest } from "./use-latest";
export { CountUp } from "./count-up";
