// Where the next card goes, and a key for every card.
import { button, segments, toggle } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { wouldBust } from "./rules/editions.js";
import { face } from "./faces.js";
import { deal, nextRound, reshuffle } from "./rules/moves.js";
import { isOpen, nameOf, nextPile, pointsOf, seatsOf, statusOf } from "./position.js";

/** The chosen place, or the table once that seat is out of the round. */
function destination({ position, ui: { place = 0 } }) {
  const seat = seatsOf(position)[place];
  return place === "discards" || (seat && isOpen(position, seat)) ? place : "table";
}

export function placePicker(context) {
  const { position, show } = context;
  const label = (name, detail) => [h("span", name), " ", h("small", detail)];
  const seatOption = (seat, index) => {
    const state = seat.forced_draws
      ? `owes ${seat.forced_draws}`
      : `${pointsOf(position, seat)} pts`;
    const detail = statusOf(seat) === "busted" ? "bust" : state;
    return [index, label(nameOf(position, index), detail), !isOpen(position, seat)];
  };
  const options = [
    ...seatsOf(position).map(seatOption),
    ["table", label("Table", plural(position.table.length, "card"))],
    ["discards", label("Discards", plural(position.discards.length, "card"))],
  ];
  return segments("The next card goes to", options, destination(context), (place) =>
    show({ place }),
  );
}

export function pad(context) {
  const { position, catalogue, change, undo, show } = context;
  const pile = nextPile(position, catalogue);
  const place = destination(context);
  const hand = seatsOf(position)[place]?.hand;
  const draw = (id) => {
    show({ picked: null });
    change((draft) => {
      if (pile.isReshuffled) reshuffle(draft);
      deal(draft, place, id);
    });
  };
  const key = ({ id, effect }) => {
    const { name, props, content } = face(catalogue, id);
    const left = pile.copies.get(id);
    const busts = Boolean(left && hand && wouldBust(hand, id));
    return button([content, " ", h("small", `${left} left`)], left && (() => draw(id)), {
      ...props,
      "aria-label": `${name}, ${left} left${busts ? ", busts" : ""}`,
      "data-card": id,
      "data-busts": busts,
      title: effect,
    });
  };
  const undoKey = button("Undo", undo, { class: "button undo" });
  return h("div.pad", { role: "group", "aria-label": "Cards" }, catalogue.cards.map(key), undoKey);
}

export function roundButtons({ position, change, show }) {
  const isDealt = position.table.length || seatsOf(position).some((seat) => seat.hand.length);
  const alone = position.actions === "self";
  const endRound = () => {
    show({ place: 0, picked: null });
    change(nextRound);
  };
  const setAlone = () => change((draft) => (draft.actions = alone ? "give_away" : "self"));
  return h(
    "div.row.fill",
    !position.opponents.length &&
      toggle("Last one in", alone, setAlone, { title: "Every action card lands on you." }),
    button("Reshuffle", position.discards.length && (() => change(reshuffle))),
    button("Next round", isDealt && endRound, { class: "button primary" }),
  );
}
