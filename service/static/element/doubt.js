// Asks which cards were meant by text that has two readings.
/** @import { Doubt } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/** @param {Doubt} doubt @param {(name: string, cards: string[]) => void} settle */
export function doubtView({ name, text, readings }, settle) {
  const place = name.replace(/\.(\d+)/, (_, index) => `.${Number(index) + 1}`);
  const question = `In ${place.replace(/s?\./g, " ")}, which cards does “${text}” mean?`;
  return h(
    "div.column.doubt",
    { role: "group", "aria-label": "Which cards?" },
    h("p", { role: "alert" }, h("strong", question)),
    readings.map((cards) =>
      button(cards.join(", ").replaceAll("_", " "), () => settle(name, cards)),
    ),
  );
}
