// What /widget.d.ts allows an embedder, and what it refuses. tsc checks it.
import type { GameRecord } from "../../service/static/widget.js";

const advisor = document.createElement("flip7-advisor");
advisor.hand = "3 7 10";
advisor.position = { hand: [12, 11], opponents: [{ name: "Ann", hand: { 12: 1 } }] };
advisor.record = { players: 3, moves: "7 freeze @0" };
export const record: GameRecord | null = advisor.record;
advisor.addEventListener("odds-answer", ({ detail }) => detail.turn?.players[0].win.value);
advisor.addEventListener("odds-record", ({ detail }) => detail.totals.at(0));
advisor.addEventListener("odds-error", ({ detail }) => detail.code.length);
advisor.addEventListener("click", (event) => event.clientX);

// @ts-expect-error There is no such field.
advisor.position = { hnad: [3] };
// @ts-expect-error There is no such edition.
advisor.edition = "deluxe";

const toons = document.createElement("fliptoons-advisor");
toons.record = { players: 2, moves: "goat eagle" };
toons.addEventListener("odds-record", ({ detail }) => detail.rounds.at(-1)?.[detail.winner ?? 0]);
toons.addEventListener("odds-answer", ({ detail }) => detail.replay?.next?.step);
// @ts-expect-error FlipToons has no totals.
toons.addEventListener("odds-record", ({ detail }) => detail.totals);
