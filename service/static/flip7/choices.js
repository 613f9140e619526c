// The question that a card raises: who gets it, or which card it takes.
/** @import { Child } from "../shared/dom.js" */
/** @import { GameAnswer } from "../widget.js" */
/** @import { GameView } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { percent } from "../shared/format.js";
import { face, kindsIn } from "./faces.js";
import { bonusOf } from "./rules/editions.js";
import { holdersOfCards } from "./rules/vengeance.js";

/** @typedef {Pick<GameView, "game" | "catalogue" | "nameOf" | "play" | "ui" | "show">} Asker */

/** @param {Asker} asker */
export function questionOf({ game: { awaits, card, firstPick, rules }, catalogue, ui }) {
  if (!card) return `Who takes the ${bonusOf(rules)} points, or loses them?`;
  if (awaits === "target") return `Who gets the ${face(catalogue, card).name}?`;
  if (card !== "swap") return `Which card is ${card === "steal" ? "stolen" : "discarded"}?`;
  return firstPick || ui.passing?.swapped
    ? "For which other card?"
    : "Which two cards are swapped?";
}

/** No button moves when the ranking comes. @param {Asker} asker @param {GameAnswer["targets"]} ranked */
export function choicesView(asker, ranked = []) {
  const choices =
    asker.game.awaits === "target" ? targetButtons(asker, ranked) : pickRows(asker, ranked);
  return h("div.aim", { role: "group", "aria-label": questionOf(asker) }, choices);
}

/** @param {Asker} asker @param {GameAnswer["targets"]} ranked */
function targetButtons({ game, nameOf, play }, ranked) {
  const choice = (/** @type {number} */ seat) => {
    const rank = ranked.findIndex((target) => target.seat === seat);
    const detail = rank >= 0 && `${rank ? "Wins" : "Best:"} ${percent(ranked[rank].win.value)}`;
    const content = [h("span", nameOf(seat)), " ", h("small", detail)];
    return button(content, () => play(`@${seat}`), { class: rank ? "button" : "button primary" });
  };
  return h("div.choices", game.targets.map(choice));
}

/** @param {Asker} asker @param {GameAnswer["targets"]} ranked @returns {Child} */
function pickRows({ game, catalogue, nameOf, play, ui, show }, ranked) {
  const first = ui.passing?.swapped;
  const isPair = game.card === "swap" && !game.firstPick;
  /** A record has a Swap's lower seat first, whichever is tapped first. @param {number} seat @param {string} card */
  const pick = (seat, card) => {
    if (isPair && (first?.seat ?? seat) === seat)
      return show({ passing: { swapped: { seat, card } } });
    const picks = [{ seat, card }, ...(first ? [first] : [])].sort((a, b) => a.seat - b.seat);
    play(...picks.map((each) => `@${each.seat}:${each.card}`));
  };
  /** @param {number} seat @param {string} card */
  const key = (seat, card) => {
    const { name, props, content } = face(catalogue, card);
    const isBest = Boolean(ranked[0]?.moves?.includes(`@${seat}:${card}`));
    return button(content, () => pick(seat, card), {
      ...props,
      "aria-label": `${nameOf(seat)}: ${name}${isBest ? ", best" : ""}`,
      "aria-pressed": isPair ? first?.seat === seat && first.card === card : null,
      "data-best": isBest,
    });
  };
  const row = (/** @type {number} */ seat) => {
    const kinds = kindsIn(catalogue, game.seats[seat].hand);
    return h(
      "div.picks",
      h("b", nameOf(seat)),
      h(
        "div.tray",
        kinds.map((card) => key(seat, card)),
      ),
    );
  };
  return (isPair ? holdersOfCards(game) : game.targets).map(row);
}
