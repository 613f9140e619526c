// Corrections: any pile, the scores, and how near the end is.
/** @import { GameView, Pile, PileName } from "../types.js" */
import { WINNING_FAME } from "odds:fliptoons";
import { dialog, labelled, numberInput, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { listed } from "../../shared/lists.js";
import { BUILDER_HINT, builder, chosenPile } from "../builder.js";
import { noticeView } from "../faces.js";
import { cardsOfAGame } from "../piles.js";
import { HIGHEST_FAME } from "../position.js";
import { rulesOf } from "../state.js";
import { cardsIn } from "./taps.js";

const MOST_ACTIONS = 9;

/** @param {GameView} view */
export function fixDialog(view) {
  const { table, record, catalogue, show } = view;
  const piles = pilesOf(view);
  const chosen = chosenPile(view, piles);
  const free = listed(table.toon_deck).concat(
    piles[chosen].name === "Discards" ? [] : listed(table.seen),
  );
  return dialog(
    "Fix",
    () => show({ dialog: undefined, passing: undefined }),
    h("div.scores", numbers(view)),
    table.players.length > 1 && awardView(view),
    h("div.pinned", noticeView(view, BUILDER_HINT)),
    select(
      piles.map(({ name }, at) => [at, name]),
      chosen,
      (pile) => show({ pile, passing: undefined }),
      { "aria-label": "Pile" },
    ),
    builder(view, piles[chosen], cardsOfAGame(rulesOf(record), catalogue), free),
  );
}

/** @param {GameView} view @returns {Pile[]} */
function pilesOf({ table, record, nameOf, propose }) {
  /** @param {string} name @param {PileName} field @param {number} [seat] @returns {Pile} */
  const pile = (name, field, seat) => ({
    name,
    cards: cardsIn(table, field, seat),
    least: field === "deck" ? 1 : 0,
    change: (edit) => propose({ pile: field, seat, edit }),
  });
  const seats = record.unrecorded ? [0] : [...table.players.keys()];
  const [deck, dismissed, ...theirs] = seats.flatMap((seat) => [
    pile(seat ? `${nameOf(seat)}: deck` : "Deck", "deck", seat),
    pile(seat ? `${nameOf(seat)}: dismissed` : "Dismissed", "dismissed", seat),
  ]);
  const market = { ...pile("Market", "market"), prices: table.prices };
  return [deck, market, dismissed, pile("Discards", "seen"), ...theirs];
}

/** @param {GameView} view */
function numbers({ table, next, record, nameOf, correct }) {
  /** @param {string} label @param {number | null} value @param {number} most @param {string} field @param {object} whose */
  const number = (label, value, most, field, whose = {}) =>
    labelled(
      label,
      numberInput(
        value ?? "",
        Math.min(value ?? 0, 0),
        most,
        (given) => correct({ ...whose, [field]: given }),
        { required: true },
      ),
    );
  const seat = record.unrecorded ? 0 : (next?.seat ?? 0);
  const buyer = table.players[seat];
  const scores = table.players.map(
    ({ fame, sits_out }, seat) =>
      !["set_up", "flip"].includes(table.phase) &&
      !sits_out &&
      number(seat ? `${nameOf(seat)}’s score` : "Your score", fame, HIGHEST_FAME, "fame", { seat }),
  );
  return [
    number("Toon cards left", table.toons_left, listed(table.toon_deck).length, "toons_left"),
    table.phase === "market" &&
      !buyer.done && [
        number("Fame to spend", buyer.to_spend, HIGHEST_FAME, "to_spend", { seat }),
        number("Actions left", buyer.actions_left, MOST_ACTIONS, "actions_left", { seat }),
      ],
    scores,
  ];
}

/** @param {GameView} view */
function awardView({ table, nameOf, correct }) {
  const { last_round, final_flip, critics_choice, players } = table;
  /** @type {[string, string][]} */
  const options = [
    ["none", `Nobody has ${WINNING_FAME} yet`],
    ...players.map((_, seat) => /** @type {[string, string]} */ ([String(seat), nameOf(seat)])),
    ["tie", "A tie: nobody"],
  ];
  const award = (/** @type {string} */ choice) =>
    correct(
      choice === "none"
        ? { last_round: false, ...(final_flip && { final_flip: false }), critics_choice: null }
        : {
            ...(!final_flip && { last_round: true }),
            critics_choice: choice === "tie" ? null : Number(choice),
          },
    );
  const current = last_round || final_flip ? String(critics_choice ?? "tie") : "none";
  return labelled(
    `Critic’s Choice, once someone has ${WINNING_FAME}`,
    select(options, current, award),
  );
}
