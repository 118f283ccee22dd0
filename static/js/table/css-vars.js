import { Directive, directive } from "../../vendor/lit-html/directive.js";
import { noChange } from "../../vendor/lit-html/lit-html.js";

class CssVars extends Directive {
  update({ element }, [values]) {
    for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, value);
    return noChange;
  }
}

/** `<p ${cssVars({ x: 3 })}>` sets `--x`. Unlike a style attribute, the content security policy allows it. */
export const cssVars = directive(CssVars);
