// What is drawn around every advisor's view: its styles, and why it has no answer.
/** @import { Child } from "../shared/dom.js" */
/** @import { Asking } from "./asking.js" */
/** @import { Doubt } from "./types.js" */
import { button, notice, problemNotice, undoButton } from "../shared/controls.js";
import { draw, h, sheetOf } from "../shared/dom.js";
import { Unclear } from "./reading.js";
import cardStyles from "../shared/cards.css" with { type: "text" };
import chartStyles from "../shared/charts.css" with { type: "text" };
import theme from "../shared/theme.css" with { type: "text" };

const UNSAVED = "This browser is not saving the game. Save it to a file, under Games.";
const WARMING = "The service is still starting, which can take minutes. Your input is kept.";

/**
 * @param {ShadowRoot} root @param {string} styles The advisor's own. @param {Child} content
 * @param {{ compact: boolean, isBusy: boolean, isUnsaved: boolean }} how
 */
export function drawFrame(root, styles, content, { compact, isBusy, isUnsaved }) {
  const sheet = sheetOf(theme + cardStyles + chartStyles + styles);
  if (root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];
  const unsaved = isUnsaved && !compact && h("p.unsaved", { role: "alert" }, UNSAVED);
  draw(root, [
    h("div.root", { class: compact && "compact", "data-busy": isBusy }, unsaved, content),
  ]);
}

/** @param {Asking} asking @param {() => unknown} retry @param {Parameters<typeof doubtView>[1] | null} settle */
export function problemView({ failure, isWarming }, retry, settle) {
  if (failure instanceof Unclear) return settle && doubtView(failure.doubt, settle);
  return isWarming ? notice("Please wait", WARMING) : failure && problemNotice(failure, retry);
}

/** In place of a state that is not read. @param {Child} problem @param {(() => void) | null} undo @param {(() => void) | null} clear */
export function unreadView(problem, undo, clear) {
  return h(
    "div.panel",
    problem || h("p.note", "Loading…"),
    undo && undoButton(undo),
    clear && button("Start afresh", clear),
  );
}

/** Asks which cards were meant by text that has two readings. @param {Doubt} doubt @param {(name: string, cards: string[]) => void} settle */
function doubtView({ name, text, readings }, settle) {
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
