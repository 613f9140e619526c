// The best turns.
/** @import { Figure, MarketAnswer, Turn } from "../widget.js" */
/** @import { Action } from "../shared/controls.js" */
/** @import { View } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { decimal, percent, signed } from "../shared/format.js";
import { withSeatsNamed } from "./setup.js";

const BEST_SHOWN = 5;

/** @typedef {Turn & { win?: Figure, value?: Figure, gain?: Figure }} RatedTurn */

/** @param {View<any>} view @param {(turn: Turn) => Action} playOf */
export function turnsView(view, playOf) {
  const { answers, compact, isBusy, state } = view;
  /** @type {RatedTurn[] | undefined} */
  const turns = (answers?.solo ?? answers?.game)?.turns ?? withRedraws(answers?.market);
  if (!turns) return answers?.refusal ? h("p.told", `No advice: ${answers.refusal}`) : null;
  /** @param {Turn} turn */
  const inWords = ({ summary }) =>
    state.replay ? withSeatsNamed(summary, state.replay.record) : summary;
  /** @param {RatedTurn} turn */
  const item = (turn) => {
    const [worth, detail] = worthOf(turn, state.objective);
    return h(
      "li",
      h("p.grow", h("b", inWords(turn)), " ", h("small", `Costs ${turn.spent}`)),
      h("p.worth", h("b", worth), " ", h("small", detail)),
      !compact &&
        button("Play", !isBusy && playOf(turn), { "aria-label": `Play: ${inWords(turn)}` }),
    );
  };
  return h(
    "div.column.tight.answer",
    h("p.unseen", { role: "status" }, `Best: ${inWords(turns[0])}`),
    h(
      "ol.turns",
      { "aria-label": "Turns, best first" },
      turns.slice(0, compact ? 1 : BEST_SHOWN).map(item),
    ),
  );
}

/** @param {MarketAnswer | null} [market] */
function withRedraws(market) {
  return market?.turns
    .concat(market.redraws?.turns ?? [])
    .sort((a, b) => b.value.value - a.value.value);
}

/** @param {RatedTurn} turn @param {string} objective */
function worthOf({ win, value, gain }, objective) {
  if (win) {
    const { low = win.value, high = win.value } = win;
    const margin = 100 * Math.max(high - win.value, win.value - low);
    return [percent(win.value), margin >= 0.05 ? `±${decimal(margin)} to win` : "to win"];
  }
  if (!value || !gain) return [];
  return objective === "reach"
    ? [percent(value.value), `${signed(100 * gain.value)}%`]
    : [decimal(value.value, 2), signed(gain.value, 2)];
}
