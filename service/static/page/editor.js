// The strategy editor: a form of rules, and the same as JSON.
/** @import { Child } from "../shared/dom.js" */
/** @import { Clause, Form, LabView, Rule } from "./types.js" */
import { button, numberInput, panel, select, undoButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { TESTS, limitsOf, newClause, readRules, testsBeside, writeRules } from "./rules.js";

/** @typedef {(alter: () => unknown) => void} Edit */

/** @type {[string, string][]} */
const CHOICES = [
  ["hit", "hit"],
  ["stay", "stay"],
];

/** @param {LabView} view @param {Child} loss */
export function editorPanel({ state: position, change, undo }, loss) {
  const form = readRules(position.strategy);
  /** @param {string} text */
  const setText = (text) => change((draft) => (draft.strategy = text));
  /** @type {Edit} */
  const edit = (alter) => {
    alter();
    if (form) setText(writeRules(form));
  };
  const addRule = () =>
    edit(() => form?.rules.push({ clauses: [newClause("numbers min")], then: "stay" }));
  const textarea = h("textarea", {
    "aria-label": "The strategy as JSON",
    rows: 5,
    spellcheck: "false",
    value: position.strategy,
    // A phone's keyboard curls quotation marks.
    /** @param {{ target: HTMLTextAreaElement }} event */
    onchange: ({ target }) => setText(target.value.replace(/[“”]/g, '"').trim()),
  });
  return panel(
    "Your strategy",
    loss,
    h("p.note", form ? "The first rule that matches decides." : "Only the JSON can show this one."),
    form && rulesView(form, edit, position.game),
    h("div.row", button("Add a rule", form && addRule), undoButton(undo)),
    h("details.method", { open: !form }, h("summary", "As JSON"), textarea),
  );
}

/** @param {Form} form @param {Edit} edit @param {string} game */
function rulesView(form, edit, game) {
  /** @param {string} choice */
  const setOtherwise = (choice) => edit(() => (form.otherwise = choice));
  return h(
    "div.column.tight",
    form.rules.map((_, index) => ruleView(form.rules, index, edit, game)),
    h("label.rule.line", h("b", "Otherwise"), select(CHOICES, form.otherwise, setOtherwise)),
  );
}

/** @param {Rule[]} rules @param {number} index @param {Edit} edit @param {string} game */
function ruleView(rules, index, edit, game) {
  const rule = rules[index];
  const [spare] = testsBeside(rule.clauses, game);
  /** @param {string} text @param {string} label @param {(() => unknown) | 0 | ""} alter */
  const act = (text, label, alter) =>
    button(text, alter && (() => edit(alter)), { "aria-label": label });
  /** @param {string} choice */
  const setThen = (choice) => edit(() => (rule.then = choice));
  return h(
    "div.rule.column.tight",
    { role: "group", "aria-label": `Rule ${index + 1}` },
    rule.clauses.map((_, at) => clauseView(rule.clauses, at, edit, game)),
    h(
      "div.line",
      h("b", rule.clauses.length ? "then" : "always"),
      select(CHOICES, rule.then, setThen, { "aria-label": "Then" }),
      h("span.grow"),
      act("And…", "And: add a condition", spare && (() => rule.clauses.push(newClause(spare)))),
      act(
        "↑",
        "Move the rule up",
        index && (() => rules.splice(index - 1, 0, ...rules.splice(index, 1))),
      ),
      act("✕", "Remove the rule", () => rules.splice(index, 1)),
    ),
  );
}

/** @param {Clause[]} clauses @param {number} at @param {Edit} edit @param {string} game */
function clauseView(clauses, at, edit, game) {
  const clause = clauses[at];
  const offered = testsBeside(clauses.toSpliced(at, 1), game);
  /** @type {[string, string][]} */
  const options = [...TESTS]
    .filter(([test]) => test === clause.test || offered.includes(test))
    .map(([test, { text }]) => [test, text]);
  /** @param {string} test */
  const setTest = (test) => edit(() => (clauses[at] = newClause(test)));
  /** @param {number} value */
  const setValue = (value) => edit(() => (clause.value = value));
  const [low, high] = limitsOf(clause.test);
  const remove = () => edit(() => clauses.splice(at, 1));
  return h(
    "div.line",
    h("b", at ? "and" : "If"),
    select(options, clause.test, setTest, { class: "grow", "aria-label": "Condition" }),
    clause.value !== undefined &&
      numberInput(clause.value, low, high, setValue, { step: "any", "aria-label": "Limit" }),
    clauses.length > 1 && button("✕", remove, { "aria-label": "Remove the condition" }),
  );
}
