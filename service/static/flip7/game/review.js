// A game's review, in Flip 7's words.
/** @import { Figure } from "../../widget.js" */
/** @import { Reviewed, Step } from "../../shared/review.js" */
/** @import { GameView } from "../types.js" */
import { nameless } from "../../element/names.js";
import { h } from "../../shared/dom.js";
import { face } from "../faces.js";
import { replay } from "../rules/replay.js";
import { seatsTable } from "./seats.js";

/** @param {GameView} view @returns {Reviewed} */
export function reviewed(view) {
  return {
    record: nameless(view.record),
    nameOf: view.nameOf,
    inWords: (choice) => inWords(view, choice),
    tableAt: (step, wins) => tableAt(view, step, wins),
  };
}

/** @param {GameView} view @param {string} choice */
function inWords({ nameOf, catalogue }, choice) {
  const [, target, card] = /^@(\d+):?(.*)/.exec(choice) ?? [];
  if (!target) return choice === "stay" ? choice : "hit";
  const name = nameOf(Number(target));
  return card ? `${face(catalogue, card).name} from ${name}` : name;
}

/** @param {GameView} view @param {Step} step @param {Figure[]} wins */
function tableAt(view, step, wins) {
  const game = replay({ ...view.record, moves: view.record.moves.slice(0, step.number - 1) });
  const card = game.awaits !== "choice" && game.card && face(view.catalogue, game.card).name;
  return [card && h("p", `The card was the ${card}.`), seatsTable(view, game, wins, false)];
}
