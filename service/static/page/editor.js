// The strategy editor: a form of rules, and the same as JSON.
import { button, numberInput, panel, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { TESTS, newClause, readRules, testsBeside, writeRules } from "./rules.js";

const CHOICES = [
  ["hit", "hit"],
  ["stay", "stay"],
];

export function editorPanel({ position, change, undo }, loss) {
  const form = readRules(position.strategy);
  const setText = (text) => change((draft) => (draft.strategy = text));
  const edit = (alter) => {
    alter(form);
    setText(writeRules(form));
  };
  const addRule = () =>
    edit(() => form.rules.push({ clauses: [newClause("numbers min")], then: "stay" }));
  const textarea = h("textarea", {
    "aria-label": "The strategy as JSON",
    rows: 5,
    spellcheck: "false",
    value: position.strategy,
    // A phone's keyboard curls quotation marks.
    onchange: ({ target }) => setText(target.value.replace(/[“”]/g, '"').trim()),
  });
  return panel(
    "Your strategy",
    loss,
    h("p.note", form ? "The first rule that matches decides." : "Only the JSON can show this one."),
    form && rulesView(form, edit, position.game),
    h("div.row", button("Add a rule", form && addRule), button("Undo", undo)),
    h("details.method", { open: !form }, h("summary", "As JSON"), textarea),
  );
}

function rulesView(form, edit, game) {
  const setOtherwise = (choice) => edit(() => (form.otherwise = choice));
  return h(
    "div.column.tight",
    form.rules.map((_, index) => ruleView(form.rules, index, edit, game)),
    h("label.rule.line", h("b", "Otherwise"), select(CHOICES, form.otherwise, setOtherwise)),
  );
}

function ruleView(rules, index, edit, game) {
  const rule = rules[index];
  const [spare] = testsBeside(rule.clauses, game);
  const act = (text, label, alter) =>
    button(text, alter && (() => edit(alter)), { "aria-label": label });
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

function clauseView(clauses, at, edit, game) {
  const clause = clauses[at];
  const offered = testsBeside(clauses.toSpliced(at, 1), game);
  const options = [...TESTS]
    .filter(([test]) => test === clause.test || offered.includes(test))
    .map(([test, { text }]) => [test, text]);
  const setTest = (test) => edit(() => (clauses[at] = newClause(test)));
  const setValue = (value) => edit(() => (clause.value = value));
  const remove = () => edit(() => clauses.splice(at, 1));
  return h(
    "div.line",
    h("b", at ? "and" : "If"),
    select(options, clause.test, setTest, { class: "grow", "aria-label": "Condition" }),
    clause.value !== undefined &&
      numberInput(clause.value, -999, 999, setValue, { step: "any", "aria-label": "Limit" }),
    clauses.length > 1 && button("✕", remove, { "aria-label": "Remove the condition" }),
  );
}
