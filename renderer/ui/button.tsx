import type { ButtonHTMLAttributes, JSX } from "preact";
import { classes } from "./classes";
import { type Glyph, Icon } from "./icon";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "size"> {
  variant?: "plain" | "primary" | "quiet" | "danger";
  size?: "small" | "medium" | "large";
  /** With no children, give the button an `aria-label`. */
  icon?: Glyph;
  class?: string;
}

export function Button({ variant, size, icon, class: extra, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={classes("button", variant, size, !children && "bare", extra)} {...rest}>
      {icon && <Icon glyph={icon} />}
      {children}
    </button>
  );
}
