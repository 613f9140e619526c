// The controls and notices that every advisor uses.
/** @import { Answer } from "../widget.js" */
/** @import { Problem } from "./api.js" */
/** @import { Child, Props } from "./dom.js" */
import { h } from "./dom.js";

/** @typedef {(() => unknown) | false | 0 | "" | null | undefined} Action */

/**
 * Without an action it is disabled, but keeps its place in the tab order and its focus.
 * @param {Child} content @param {Action} action @param {Props} props
 */
export function button(content, action, props = {}) {
  const state = { onclick: action ? () => action() : null, "aria-disabled": action ? null : true };
  return h("button", { type: "button", class: "button", ...state, ...props }, content);
}

/** @param {Action} undo */
export function undoButton(undo) {
  return button("Undo", undo, { "data-repeats": "undo" });
}

/** @param {Child} content @param {boolean} pressed @param {Action} action @param {Props} props */
export function toggle(content, pressed, action, props = {}) {
  return button(content, action, { "aria-pressed": pressed, ...props });
}

/**
 * One of several.
 * @template T @param {string} label @param {[value: T, content: Child, isOff?: boolean][]} options
 * @param {T} current @param {(value: T) => unknown} pick
 */
export function segments(label, options, current, pick) {
  /** @param {typeof options[0]} option */
  const segment = ([value, content, disabled]) =>
    toggle(content, value === current, !disabled && (() => pick(value)), { class: "segment" });
  return h("div.segments", { role: "group", "aria-label": label }, options.map(segment));
}

/**
 * @template T @param {[value: T, text: Child][]} options @param {T} current
 * @param {(value: T) => unknown} pick @param {Props} props
 */
export function select(options, current, pick, props = {}) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => pick(options[target.selectedIndex][0]);
  const items = options.map(([value, text]) => h("option", { value: String(value) }, text));
  return h("select", { value: String(current), onchange, ...props }, items);
}

/** A list that acts as a button. @template T @param {string} name @param {[T, string][]} options @param {(value: T) => unknown} pick */
export function command(name, options, pick) {
  /** @type {[T | null, string][]} */
  const all = [[null, `${name}…`], ...options];
  return select(all, null, (value) => value !== null && pick(value), { "aria-label": name });
}

/**
 * @param {number | string} value @param {number} min @param {number} max
 * @param {(value: number) => unknown} pick @param {Props} props
 */
export function numberInput(value, min, max, pick, props = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.reportValidity() && pick(Number(target.value));
  /** @param {{ target: HTMLInputElement }} event */
  const onfocus = ({ target }) => target.select();
  return h("input", { type: "number", min, max, value, onchange, onfocus, ...props });
}

/** @param {string} value @param {number} most @param {(text: string) => unknown} pick @param {Props} props */
export function textInput(value, most, pick, props) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => pick(target.value);
  return h("input", { value, maxlength: most, autocomplete: "off", onchange, ...props });
}

/** @param {string} text @param {Child} control */
export function labelled(text, control) {
  return h("label.field", h("span", text), control);
}

/** A sheet over the page. @param {string} title @param {() => void} close @param {Child[]} content */
export function dialog(title, close, ...content) {
  const head = h("div.row.head", h("h2.grow", title), button("Close", close));
  return h("dialog", { "aria-label": title, onclose: close }, head, h("div.column", content));
}

/** @param {string} caption @param {Child[]} headings @param {Child[][]} rows Each starts with its name. */
export function table(caption, headings, rows) {
  const head = h(
    "tr",
    headings.map((text) => h("th", { scope: "col" }, h("span", text))),
  );
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("span", name)),
      cells.map((cell) => h("td", cell)),
    ),
  );
  const scrolls = { role: "group", "aria-label": caption, tabindex: 0 };
  return h("div.scrolls", scrolls, h("table", h("thead", head), h("tbody", body)));
}

/** @param {string} title @param {Child[]} content */
export function panel(title, ...content) {
  return h("div.panel", h("h2", title), content);
}

/** @param {string} title @param {string} text @param {Child} [remedy] */
export function notice(title, text, remedy) {
  return h("div.problem", { role: "alert" }, h("strong", title), h("p", text), remedy);
}

/** @param {Problem} problem @param {() => unknown} retry */
export function problemNotice({ code, message, mayPass }, retry) {
  const title = code === "no_connection" ? "No connection" : "No answer";
  return notice(title, message, mayPass && button("Try again", retry));
}

const KINDS = { exact: "Exact odds", model: "Odds from a model", estimate: "Estimated odds" };

/**
 * How the answers were obtained: the least certain kind, and every assumption.
 * @param {(Answer | null | undefined)[]} answers
 */
export function methodNote(...answers) {
  const methods = answers.flatMap((answer) => answer?.method ?? []);
  const name = Object.entries(KINDS).findLast(([each]) =>
    methods.some(({ kind }) => kind === each),
  )?.[1];
  const notes = [...new Set(methods.flatMap((method) => method.assumptions))];
  if (!notes.length) return name && h("p.method", name);
  return h(
    "details.method",
    h("summary", `${name}: the assumptions`),
    h(
      "ul",
      notes.map((note) => h("li", note)),
    ),
  );
}

/** Say something until the next move. Said twice, it differs, so that it is read out again. @param {{ ui: any, show(ui: any): void }} view @param {string} note */
export function tell({ ui, show }, note) {
  show({ passing: { note: ui.passing?.note === note ? `${note}\u00a0` : note } });
}

/** @param {number} low @param {number} high @returns {[number, number][]} */
export function countsFrom(low, high) {
  return Array.from({ length: high - low + 1 }, (_, step) => [low + step, low + step]);
}
