// Our own card faces: a name, a rank and a fame, on a colour that follows the rank.
/** @import { Props } from "../shared/dom.js" */
/** @import { Catalogue, View } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { decimal } from "../shared/format.js";
import { pricesOf } from "./position.js";

/** What a card does, since a phone has no hover. @param {Catalogue} catalogue @param {string} id */
export function effectOf(catalogue, id) {
  const card = catalogue.byId.get(id);
  return card ? `${card.name}: ${card.effect}` : id;
}

/**
 * A tap also says what the card does. `verb` tells a screen reader what else it does.
 * @param {View<any>} view @param {string} id @param {string} verb @param {(() => unknown) | false} action
 * @param {Props & { figure?: string, why?: string }} props
 */
export function cardButton(
  { catalogue, state, ui, show },
  id,
  verb,
  action,
  { figure, why = "", ...props } = {},
) {
  const { content, name, ...look } = face(catalogue, id, figure);
  const tap = () => {
    if (action) action();
    show({
      passing: {
        ...ui.passing,
        note: `${effectOf(catalogue, id)} ${why}`,
        step: state.play?.steps[0],
      },
    });
  };
  const label = {
    "aria-label": `${action ? verb : "About"} ${name}${figure ? `, ${figure}` : ""}`,
  };
  return button(content, tap, {
    ...look,
    ...label,
    "data-card": id,
    "data-none": !action,
    ...props,
  });
}

/** @param {Catalogue} catalogue @param {string} id */
export function stillCard(catalogue, id) {
  const { content, name, ...look } = face(catalogue, id);
  return h("span", look, content);
}

/** @param {Catalogue} catalogue @param {string} id @param {string} [figure] In place of the printed ones. */
function face(catalogue, id, figure) {
  const card = catalogue.byId.get(id);
  if (!card) return { name: id, class: "card unknown", content: h("b", id) };
  const { name, rank, fame, effect } = card;
  const figures = h("small", { "aria-hidden": true }, figure ?? `#${rank} ★${decimal(fame, 0)}`);
  const look = { class: rank ? "card" : "card starter", "--hue": 160 + 13 * rank, title: effect };
  return { name, ...look, content: [h("b", name), figures] };
}

/** @param {View<any>} view @param {(id: string, place: number) => import("../shared/dom.js").Child} cardAt */
export function marketView({ state }, cardAt) {
  const slots = pricesOf(state).map((price, place) => {
    const id = state.market[place];
    return h(
      "li",
      id ? cardAt(id, place) : h("span.gap", "empty"),
      h("p.price", h("small", "costs "), price),
    );
  });
  return h("ul.market", { "aria-label": "Cards: market" }, slots);
}

/** @param {import("../shared/dom.js").Child} keys @param {string} [purpose] Quick taps all count for as long as it stays the same. */
export function pad(keys, purpose) {
  return h(
    "div.cards.pad",
    { role: "group", "aria-label": "Cards", "data-repeats": purpose },
    keys,
  );
}

/** One place, of one height, for an error or for what a card does. @param {View<any>} view @param {string} [hint] */
export function noticeView({ state, ui, problem }, hint) {
  const { note, step } = ui.passing ?? {};
  const text = h("p", { role: "status" }, (step === state.play?.steps[0] && note) || hint);
  return h("div.notice", { tabindex: 0 }, problem || text);
}
