import type { Problem } from "../shared/api.js";
import type { Child } from "../shared/dom.js";
import type { SavedGames } from "./saved.js";

export interface Listing {
  id: string;
  name: string;
  aliases: string[];
}

export interface Catalogue<Card extends Listing = Listing> {
  cards: Card[];
  byId: Map<string, Card>;
}

/** Fields as an embedder or an address gave them. */
export type Given = Record<string, any>;

/** A field's text that could be several lists of cards. */
export interface Doubt {
  name: string;
  text: string;
  readings: string[][];
}

export interface Reading<Card extends Listing = Listing> {
  game: string;
  /** Absent until it has loaded. */
  catalogue?: Catalogue<Card>;
  /** The service's answer. Without one yet, the reading stops, and starts again once it has come. */
  served(path: string, body: object): any;
  /** The cards that the player meant by a field's text. Until they have said, the reading stops. */
  meant(doubt: Doubt): string[];
}

/** It takes a value or an attribute's text, the field's name, and the fields before it. */
export type Reader = (value: any, name: string, reading: Reading<any>, earlier: Given) => any;

export type Post = (path: string, body: object) => Promise<any>;

/** A move that only the service can judge. It is JSON, as it is stored while it waits. */
export type Tap = Given & { undo?: true };

/** What a tap comes to, once its turn has come. */
export interface Proposal {
  /** What it leads to. Nothing if it is too late for it. */
  given?: Given;
  take(given: Given): void;
  /** With the service's reason, if it was asked. */
  refuse(reason?: string): void;
}

/** What a view is given. `ui` is what is selected or open: no part of the state. */
export interface Context<State, Answers, Card extends Listing = Listing, Ui = Given> {
  state: State;
  /** The state after any moves that were made since this view was drawn. */
  current(): State;
  catalogue: Catalogue<Card>;
  compact: boolean;
  /** While `isBusy`, they are an earlier state's. */
  answers?: Answers;
  isBusy: boolean;
  /** No answer has come, or none in good time. */
  isUnanswered: boolean;
  failure?: Problem;
  /** The failure, as a notice. */
  problem: Child;
  ui: Ui;
  show(ui: Partial<Ui>): void;
  /** A player's move. `edit` alters a copy of the state. */
  change(edit: (draft: State) => unknown): void;
  /** A move that gives a whole new state. */
  moveTo(given: Given): void;
  /** The same, with no way back. */
  replace(given: Given): void;
  /** Leave this game for another. By default Undo comes back to it unless it is saved. */
  begin(given: Given, canUndo?: boolean): void;
  propose(tap: Tap): void;
  /** How many taps the service has yet to judge. */
  waiting: number;
  undo: (() => void) | null;
  /** Bring the element's top into view. */
  scrollUp(): void;
  post: Post;
  /** The address of the service's own page, with this state in it. */
  linkTo(state: Given): string;
  saved?: SavedGames;
}

export interface Advisor<State extends Given = any, Answers = any, Card extends Listing = any> {
  fields: Record<string, Reader>;
  styles(): string;
  /** Fetches what is needed before anything can be shown. */
  load?(patienceMs: number): Promise<void>;
  game(given: Given): string;
  ask(state: State, post: Post, catalogue: Catalogue<Card>): Promise<Answers>;
  view(context: Context<State, any, Card, any>): Child;
  /** For the taps that its views propose, and for an Undo that has no history. */
  proposalFor?(
    tap: Tap,
    context: Omit<Context<State, any, Card, any>, "compact" | "problem">,
  ): Proposal;
  /** By game, for those that are in the script. Others are fetched. */
  catalogues?: Record<string, Catalogue<Card>>;
  /** How long the first try at an answer may take. */
  patienceMs?: number;
  /** Properties that stand in place of all the fields. */
  wholes?: string[];
  /** Fields that say how a game is played. They may stand beside a whole. */
  settings?: string[];
  /** By default, the fields are read. */
  read?(given: Given, reading: Reading<Card>): State;
  /** What embedders see. By default, the state is the position. */
  expose?(state: State): Given & { position: Given };
  /** Events that a move raises beside `odds-change`, by type. */
  events?(state: State): Record<string, object | undefined>;
  /** Whether it is worth saving. */
  isGame?(state: State): boolean;
}
