// Registers an advisor as a custom element, with an attribute and a property for each field.
/** @import { Advisor } from "./types.js" */
import { OPTIONS, OddsElement, namesOf } from "./element.js";

/** @param {string} tag @param {Advisor} advisor */
export function defineElement(tag, advisor) {
  if (customElements.get(tag)) return; // The script was included twice.
  const names = namesOf(advisor);

  class Element extends OddsElement {
    static observedAttributes = [...OPTIONS, ...names.map((name) => name.replaceAll("_", "-"))];

    constructor() {
      super(advisor);
    }

    connectedCallback() {
      // A property that was set before this script ran hides its accessor.
      for (const name of ["position", "query", ...names]) {
        if (!Object.hasOwn(this, name)) continue;
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      super.connectedCallback();
    }
  }
  for (const name of names) OddsElement.addProperty(Element.prototype, name);
  customElements.define(tag, Element);
}
