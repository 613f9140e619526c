// The controls and notices that every advisor uses.
import { h } from "./dom.js";

/** Without an action it is disabled, but keeps its place in the tab order and its focus. */
export function button(content, action, props = {}) {
  const state = { onclick: action ? () => action() : null, "aria-disabled": action ? null : true };
  return h("button", { type: "button", class: "button", ...state, ...props }, content);
}

export function toggle(content, pressed, action, props = {}) {
  return button(content, action, { "aria-pressed": pressed, ...props });
}

/** One of several. `options` are [value, content], with a third item of true to disable one. */
export function segments(label, options, current, pick) {
  const segment = ([value, content, disabled]) =>
    toggle(content, value === current, !disabled && (() => pick(value)), { class: "segment" });
  return h("div.segments", { role: "group", "aria-label": label }, options.map(segment));
}

/** `options` are [value, text]. */
export function select(options, current, pick, props = {}) {
  const onchange = ({ target }) => pick(options[target.selectedIndex][0]);
  const option = ([value, text]) => h("option", { value: String(value) }, text);
  return h("select", { value: String(current), onchange, ...props }, options.map(option));
}

export function numberInput(value, min, max, pick, props = {}) {
  const onchange = ({ target }) => target.reportValidity() && pick(Number(target.value));
  const onfocus = ({ target }) => target.select();
  return h("input", { type: "number", min, max, value, onchange, onfocus, ...props });
}

export function labelled(text, control) {
  return h("label.field", h("span", text), control);
}

export function panel(title, ...content) {
  return h("div.panel", h("h2", title), content);
}

export function problemNotice(problem, retry) {
  return h(
    "div.problem",
    { role: "alert" },
    h("strong", problem.code === "no_connection" ? "No connection" : "No answer"),
    h("p", problem.message),
    problem.mayPass && button("Try again", retry),
  );
}

const KINDS = { exact: "Exact odds", model: "Odds from a model", estimate: "Estimated odds" };

/** How the answers were obtained: the least certain kind, and every assumption. */
export function methodNote(...answers) {
  const methods = answers.filter(Boolean).map((answer) => answer.method);
  const kind = Object.keys(KINDS).findLast((each) => methods.some(({ kind }) => kind === each));
  const notes = [...new Set(methods.flatMap((method) => method.assumptions))];
  if (!notes.length) return kind && h("p.method", KINDS[kind]);
  return h(
    "details.method",
    h("summary", `${KINDS[kind]}: the assumptions`),
    h(
      "ul",
      notes.map((note) => h("li", note)),
    ),
  );
}
