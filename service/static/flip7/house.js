// House rules in a player's words: what is in force, and where they are set.
/** @import { HouseRules } from "../widget.js" */
/** @import { Settings } from "./rules/house.js" */
/** @import { View } from "./types.js" */
import { HIGHEST_BONUS } from "odds:table";
import {
  button,
  command,
  dialog,
  labelled,
  numberInput,
  select,
  tell,
} from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { copiesIn, without } from "../shared/lists.js";
import { cardOptions, face, kindsIn } from "./faces.js";
import { CATALOGUES, deckOf } from "./rules/editions.js";
import { PRINTED, departures, faultIn } from "./rules/house.js";

const LABELS = {
  ties: "A tie for the win",
  shuffle: "Shuffling",
  after_bust: "Busting in a Flip Three, with a Freeze or Flip Three set aside",
  bonus: "The bonus for a Flip 7",
  missing: "Missing cards",
};
/** Each can be read without its label. @type {Record<string, Record<string, string>>} */
const CHOICES = {
  ties: {
    all_play_on: "After a tie, everybody plays on",
    tied_play_on: "Only those who tie play on",
    shared: "A tie is a shared win",
  },
  shuffle: {
    when_empty: "Shuffle when the pile runs out",
    each_round: "Shuffle all cards after each round",
  },
  after_bust: {
    lapse: "That card is discarded",
    aim: "A busted player still plays actions",
  },
};

/** Nothing under the printed rules. @param {Omit<Settings, "deck_count">} table */
export function rulesNote({ edition, rules }) {
  /** @param {[string, any]} rule */
  const inWords = ([name, value]) => {
    if (name === "bonus") return `A Flip 7 adds ${value}`;
    if (name !== "missing") return CHOICES[name][value];
    const kinds = kindsIn(CATALOGUES[edition], value).map((id) => {
      const [card, copies] = [face(CATALOGUES[edition], id).name, copiesIn(value, id)];
      return copies > 1 ? `${card} (${copies} copies)` : card;
    });
    return `Missing: ${kinds.join(", ")}`;
  };
  const sentences = Object.entries(rules ?? {}).map(inWords);
  return rules && h("p.note.rules", h("b", "House rules: "), `${sentences.join(". ")}.`);
}

/** Why the rules cannot be, if so. @param {Parameters<typeof faultIn>} table */
export function faultInWords(...table) {
  const fault = faultIn(...table);
  return fault && `${LABELS[fault[0]]}: ${fault[1]}.`;
}

/** @param {View<any>} view */
export function rulesButton({ show }, name = "House rules") {
  return button(name, () => show({ dialog: "rules", passing: undefined }));
}

/**
 * A change holds at once.
 * @param {View<any>} view @param {Settings} table @param {string} hint
 * @param {(rules?: HouseRules) => string | void} adopt It may say why it does not.
 */
export function rulesDialog(view, table, hint, adopt) {
  const { ui, show } = view;
  const rules = { ...PRINTED, ...table.rules };
  const close = () => show({ dialog: ui.setup && "setup", passing: undefined });
  /** @param {HouseRules} changes */
  const set = (changes) => {
    const next = departures({ ...rules, ...changes });
    const refusal = faultInWords({ ...table, rules: next }) ?? adopt(next);
    if (refusal) tell(view, refusal);
    else show({ passing: undefined });
  };
  /** @param {"ties" | "shuffle" | "after_bust"} name */
  const choice = (name) =>
    labelled(
      LABELS[name],
      select(Object.entries(CHOICES[name]), rules[name], (value) => set({ [name]: value })),
    );
  const note = ui.passing?.note;
  return dialog(
    "House rules",
    close,
    h("p.pinned", { role: "status", class: note ? "told" : "note" }, note ?? hint),
    choice("ties"),
    choice("shuffle"),
    table.edition === "flip7" && choice("after_bust"),
    labelled(
      LABELS.bonus,
      numberInput(rules.bonus, 0, HIGHEST_BONUS, (bonus) => set({ bonus }), { required: true }),
    ),
    missingView(table, rules.missing, (missing) => set({ missing })),
    h(
      "div.row.fill",
      button("Use the printed rules", table.rules && (() => set(PRINTED))),
      button("Done", close, { class: "button primary" }),
    ),
  );
}

/** @param {Settings} table @param {string[]} missing @param {(missing: string[]) => void} set */
function missingView({ edition, deck_count, rules }, missing, set) {
  const catalogue = CATALOGUES[edition];
  const key = (/** @type {string} */ id) => {
    const { name, props, content } = face(catalogue, id, copiesIn(missing, id));
    const label = { "aria-label": `Put back ${name}` };
    return button(content, () => set(without(missing, [id])), { ...props, ...label });
  };
  return h(
    "div.field",
    h("span", `${LABELS.missing}${missing.length ? ": tap one to put it back" : ""}`),
    command(
      "Add a card that is lost or taken out",
      cardOptions(catalogue, deckOf(edition, deck_count, rules)),
      (card) => set([...missing, card]),
    ),
    h("div.tray", kindsIn(catalogue, missing).map(key)),
  );
}
