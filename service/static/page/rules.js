// A strategy's JSON as rules that a form can edit, and back.
/** @import { Clause, Form } from "./types.js" */

/** @typedef {[string, { text: string, start?: number, isBaseOnly?: boolean }][]} Tests */

/** @type {(feature: string, name: string, start: number) => Tests} */
const bounds = (feature, name, start) => [
  [`${feature} min`, { text: `${name} ≥`, start }],
  [`${feature} max`, { text: `${name} ≤`, start }],
];
/** @type {(feature: string, name: string) => Tests} */
const holding = (feature, name) => [
  [`${feature} true`, { text: `holding ${name}`, isBaseOnly: true }],
  [`${feature} false`, { text: `no ${name}`, isBaseOnly: true }],
];

export const TESTS = new Map([
  ...bounds("points", "points", 25),
  ...bounds("numbers", "number cards", 4),
  ...bounds("number_sum", "sum of numbers", 25),
  ...bounds("bust_next_card", "bust chance, %", 25),
  ...bounds("one_card_gain", "one card’s gain", 0),
  ...holding("second_chance", "Second Chance"),
  ...holding("x2", "×2"),
]);

/** @param {string} feature @param {number} value @param {number} by */
const scaled = (feature, value, by) =>
  feature === "bust_next_card" ? Number((value * by).toPrecision(12)) : value;

/** What the form takes. A chance beyond it is mended in the JSON, whose unit the refusal uses. @param {string} test */
export function limitsOf(test) {
  return test.startsWith("bust_next_card") ? [0, 100] : [-999, 999];
}

/** Null for a strategy that the form cannot show in full. @param {string} text @returns {Form | null} */
export function readRules(text) {
  try {
    const given = JSON.parse(text);
    const isShorthand = Object.keys(given).join() === "stay_at";
    /** @type {{ rules: { if: object, then: string }[], otherwise: string }} */
    const strategy = isShorthand ? stayAt(given.stay_at) : given;
    const rules = strategy.rules.map((rule) => ({ clauses: clausesOf(rule.if), then: rule.then }));
    const form = { rules, otherwise: strategy.otherwise };
    const choices = [form.otherwise, ...rules.map((rule) => rule.then)];
    /** @param {Clause} clause */
    const isKnown = ({ test, value = 0 }) => {
      const [low, high] = limitsOf(test);
      return TESTS.has(test) && Number.isFinite(value) && value >= low && value <= high;
    };
    const fits =
      choices.every((each) => each === "hit" || each === "stay") &&
      rules.every((rule) => rule.clauses.every(isKnown));
    return fits ? form : null;
  } catch {
    return null;
  }
}

/** @param {number} points */
export function stayAt(points) {
  return { rules: [{ if: { points: { min: points } }, then: "stay" }], otherwise: "hit" };
}

/** @param {object} conditions @returns {Clause[]} */
function clausesOf(conditions) {
  return Object.entries(conditions).flatMap(([feature, limits]) =>
    typeof limits === "object"
      ? Object.entries(limits).map(([side, value]) => ({
          test: `${feature} ${side}`,
          value: scaled(feature, value, 100),
        }))
      : { test: `${feature} ${limits}` },
  );
}

/** @param {Form} form */
export function writeRules({ rules, otherwise }) {
  const written = rules.map(({ clauses, then }) => ({ if: conditionsOf(clauses), then }));
  return JSON.stringify({ rules: written, otherwise });
}

/** @param {Clause[]} clauses */
function conditionsOf(clauses) {
  /** @type {Record<string, any>} */
  const conditions = {};
  for (const { test, value } of clauses) {
    const [feature, side] = test.split(" ");
    conditions[feature] =
      value === undefined
        ? side === "true"
        : { ...conditions[feature], [side]: scaled(feature, value, 0.01) };
  }
  return conditions;
}

/** The tests that can join these clauses. A card is either held or not. @param {Clause[]} clauses @param {string} game */
export function testsBeside(clauses, game) {
  /** @param {string} test */
  const slot = (test) => test.replace(/ (true|false)$/, "");
  const taken = clauses.map(({ test }) => slot(test));
  /** @param {string} test */
  const isOffered = (test) => game === "flip7" || !TESTS.get(test)?.isBaseOnly;
  return [...TESTS.keys()].filter((test) => isOffered(test) && !taken.includes(slot(test)));
}

/** @param {string} test */
export function newClause(test) {
  return { test, value: TESTS.get(test)?.start };
}
