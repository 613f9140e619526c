import type { Edition, HouseRules, Status } from "../../widget.js";

export interface Card {
  id: string;
  name: string;
  kind: "number" | "modifier" | "action";
  copies: number;
  effect: string;
  aliases: string[];
}

export interface Seat {
  /** A busted one keeps its duplicate. */
  hand: string[];
  /** From earlier rounds. */
  total: number;
  /** What this round would add. */
  score: number;
  status: Status;
  isDealt: boolean;
  /** If it has left for a playoff, how many rounds had been played by then. */
  satOutAfter?: number;
}

/** A card that was drawn and has not been fully played. */
export interface Waiting {
  card: string;
  drawer: number;
  target?: number;
  /** Those that a Flip Three still brings. */
  draws?: number;
}

export interface Happening {
  kind:
    | "draws"
    | "stays"
    | "aims"
    | "is_frozen"
    | "is_saved"
    | "busts"
    | "flips_7"
    | "reshuffles"
    | "shuffles"
    | "takes"
    | "loses"
    | "penalizes"
    | "banks"
    | "corrects";
  seat: number;
  card?: string;
  /** The other seat in it. */
  target?: number;
}

/** The twin of the state in odds/flip7/rules/state.py. */
export interface Game {
  edition: Edition;
  target: number;
  deckCount: number;
  brutal: boolean;
  rules?: HouseRules;
  seats: Seat[];
  /** Each card is in one of these three, or in a hand. */
  pile: string[];
  discards: string[];
  loose: string[];
  /** The next to be played is first. */
  waiting: Waiting[];
  dealer: number;
  /** The next turn goes to the first active seat from this one on. */
  turn: number;
  awaits: "card" | "choice" | "target" | "pick" | "banking" | "nothing";
  /** Who must move; or, once the game is over, the first who won. */
  seat: number;
  /** The card that is being aimed or carried out. */
  card?: string;
  /** The seats that may be aimed at, or picked from. */
  targets: number[];
  /** Forced draws that `seat` has still to make. */
  owed: number;
  /** Vengeance: how many of the waiting cards these draws brought. */
  setAside: number;
  /** Vengeance: the first half of a Swap. */
  firstPick?: { seat: number; card: string };
  reshuffled: boolean;
  /** What each seat banked, or null where it was not in the game. */
  rounds: (number | null)[][];
  /** The seats as the last round ended. */
  lastRound: Seat[];
  /** Those of the last move. */
  events: Happening[];
}

export interface Referee {
  /** The awaited seat has drawn this card. */
  receive(game: Game, card: string): void;
  aim(game: Game, target: number): void;
  pick?(game: Game, seat: number, card: string): void;
  /** Play all that needs no move. It changes nothing where a move is already awaited. */
  advance(game: Game): void;
}
