// The cards that are out. Tapping one offers the places that it can move to.
import { button, toggle } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { copiesIn } from "./rules/editions.js";
import { face, stillCard } from "./faces.js";
import { cardsAt, move } from "./rules/moves.js";
import { nameOf, seatsOf, statusOf } from "./position.js";

const PILE_NAMES = { table: "Table", discards: "Discards" };

function placeName(position, place) {
  return PILE_NAMES[place] ?? nameOf(position, place);
}

/** A hand is shown card by card, and a pile as one stack for each kind of card. */
export function tray({ position, catalogue, compact, ui, show }, place) {
  const cards = cardsAt(position, place);
  const isPile = place in PILE_NAMES;
  const order = (id) => catalogue.cards.findIndex((card) => card.id === id);
  const shown = isPile ? [...new Set(cards)].sort((a, b) => order(a) - order(b)) : cards;
  const item = (id) => {
    if (compact) return h("li", stillCard(catalogue, id));
    const { name, props, content } = face(catalogue, id);
    const copies = isPile ? copiesIn(cards, id) : 1;
    const isPicked = ui.picked?.place === place && ui.picked.id === id;
    const pick = () => show({ picked: isPicked ? null : { place, id } });
    const label = copies > 1 ? `${name}, ${copies} copies` : name;
    const state = { "aria-label": `Move ${label}`, "aria-expanded": isPicked };
    return h("li", button([content, copies > 1 && h("sup", copies)], pick, { ...props, ...state }));
  };
  const waiting = (id) => h("li.waiting", stillCard(catalogue, id));
  const items = [...shown.map(item), ...(seatsOf(position)[place]?.waiting.map(waiting) ?? [])];
  if (!items.length) return h("p.tray.note.grow", "No cards");
  return h("ul.tray.grow", { "aria-label": `Cards: ${placeName(position, place)}` }, items);
}

export function moveMenu({ position, catalogue, ui, show, change }, place) {
  const index =
    ui.picked?.place === place ? cardsAt(position, place).lastIndexOf(ui.picked.id) : -1;
  if (index < 0) return null;
  const choice = (to) =>
    button(to === null ? "Draw pile" : placeName(position, to), () => {
      show({ picked: null });
      change((draft) => move(draft, place, index, to));
    });
  const { id } = ui.picked;
  const mayHold = ({ hand }) =>
    id === "second_chance" ? !hand.includes(id) : catalogue.byId.get(id)?.kind !== "action";
  const seats = seatsOf(position).flatMap((seat, at) => (mayHold(seat) ? at : []));
  const places = [null, ...seats, ...Object.keys(PILE_NAMES)];
  return h(
    "div.row.menu",
    h("span.note.full", `Move ${face(catalogue, id).name} to`),
    places.filter((to) => to !== place).map(choice),
  );
}

/** A seat's cards, with its switch for staying. */
export function handView(context, index) {
  const { position, change } = context;
  const seat = seatsOf(position)[index];
  const flip = () => change((draft) => (seatsOf(draft)[index].stayed = !seat.stayed));
  const mayFlip = ["active", "stayed"].includes(statusOf(seat)) && !seat.forced_draws;
  const label = { "aria-label": `Stayed: ${nameOf(position, index)}` };
  return h(
    "div.column.tight",
    h("div.hand", tray(context, index), toggle("Stayed", seat.stayed, mayFlip && flip, label)),
    moveMenu(context, index),
  );
}
