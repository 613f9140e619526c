// <flip7-advisor>: how its parts are laid out.
import { methodNote, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { outcomesView } from "./outcomes.js";
import { pad, placePicker, roundButtons } from "./pad.js";
import { FIELDS } from "./position.js";
import { ask } from "./questions.js";
import { pilesPanel, scoresPanel, settingsPanel } from "./scores.js";
import { handView, tray } from "./trays.js";
import { verdictView } from "./verdict.js";
import styles from "./advisor.css" with { type: "text" };
import faces from "./faces.css" with { type: "text" };

export const flip7Advisor = {
  fields: FIELDS,
  styles: faces + styles,
  game: (given) => (/vengeance/i.test(given.edition) ? "vengeance" : "flip7"),
  ask,
  view,
};

function view(context) {
  const { odds, game, targets } = context.answers ?? {};
  const outcomes = outcomesView(context);
  const method = methodNote(odds, game, targets);
  const [headline, problem] = verdictView(context);
  if (context.compact) {
    return h("div.panel", headline, problem, tray(context, 0), outcomes, method);
  }
  const play = h(
    "div.panel",
    headline,
    handView(context, 0),
    placePicker(context),
    pad(context),
    roundButtons(context),
    problem,
  );
  const chart = panel(
    "If you hit, then play for points",
    outcomes ??
      h(
        "p.note",
        context.answers || context.problem ? "There is no hit to chart." : "Working it out…",
      ),
    method,
  );
  return h(
    "div.columns",
    h("div.column", play, pilesPanel(context)),
    h("div.column", chart, scoresPanel(context), settingsPanel(context)),
  );
}
