// Types for the elements of /widget.js. docs/widget.md says what each field means.
// An answer lists its main fields here; /openapi.yaml has them all.

/** A list, counts or one string, in any spelling that the API reads. */
export type Cards = string | (string | number)[] | Record<string, number>;
export type Edition = "flip7" | "vengeance";
export type Status = "active" | "stayed" | "frozen" | "busted" | "flip7" | "left";

/** Where a table departs from the printed rules. Those that are as printed are left out. */
export interface HouseRules<C = string[]> {
  ties?: "all_play_on" | "tied_play_on" | "shared";
  shuffle?: "when_empty" | "each_round";
  after_bust?: "lapse" | "aim";
  bonus?: number;
  missing?: C;
}

export interface Hand<C = string[]> {
  hand: C;
  total: number;
  stayed: boolean;
  forced_draws: number;
  waiting: C;
}

export interface Opponent<C = string[]> extends Hand<C> {
  name: string;
}

export interface Flip7Position<C = string[], O = Opponent[]> extends Hand<C> {
  edition: Edition;
  opponents: O;
  table: C;
  discards: C;
  actions: "give_away" | "self";
  deck_count: number;
  brutal: boolean;
  rules?: HouseRules<C>;
}

export interface FliptoonsPosition<C = string[]> {
  season: "1" | "2" | "both";
  solo: boolean;
  deck: C;
  dismissed: C;
  market: (string | null)[];
  fame: number;
  unseen: C;
  objective: "mean" | "reach";
  /** Null unless a game is being followed. */
  play: FliptoonsPlay | null;
}

/** The record, and some of what it leads to. Only the record and its digest are read. */
export interface FliptoonsPlay {
  version: number;
  record: FliptoonsRecord;
  /** Tells whether the record has been changed since the position was read. */
  digest: number;
  round: number;
  first: number;
  rivals: { name: string; deck: string[]; dismissed: string[] }[];
  seen: string[];
  unlisted: number;
  last_round: boolean;
  /** -1 for nobody. */
  critics_choice: number;
}

/** A FlipToons record in its clean form. */
export interface FliptoonsRecord {
  version: 1;
  game: "fliptoons";
  players: number | (string | number | null)[];
  season: 1 | 2 | "both";
  difficulty?: string;
  first_player?: number;
  starters?: number[];
  unrecorded?: boolean;
  start?: { round?: number; [field: string]: unknown };
  moves: (string | object)[];
}

export type Counts = Record<string, number>;

export interface Space {
  row: number;
  column: number;
  cards: { id: string; face_up: boolean; fame: number; reason: string }[];
}

export interface FliptoonsPlayer {
  deck: Counts;
  dismissed: Counts;
  flip: string[];
  gained: string[];
  dismissed_in_flip: string[];
  grid: Space[] | null;
  new_cards: string[];
  fame: number | null;
  award: number;
  to_spend: number | null;
  actions_left: number;
  done: boolean;
  sits_out: boolean;
}

export interface FliptoonsTable {
  round: number;
  phase: "set_up" | "flip" | "market" | "cleanup" | "scored";
  first_player: number;
  players: FliptoonsPlayer[];
  market: (string | null)[];
  prices: number[];
  to_deal: number[];
  to_discard: number;
  seen: Counts;
  toon_deck: Counts;
  toons_left: number;
  in_view: Counts;
  last_round: boolean;
  final_flip: boolean;
  critics_choice: number | null;
}

export interface FliptoonsOption {
  move: string;
  action: string;
  cost: number;
  card?: string;
  cards?: string[];
  position?: number;
  row?: number;
  column?: number;
  seat?: number | null;
}

export interface FliptoonsReplay {
  record: FliptoonsRecord;
  rounds: (number | null)[][];
  winner: number | null;
  table: FliptoonsTable;
  /** Null once the game is over. */
  next: {
    seat: number | null;
    step: string;
    card: string | null;
    legal: string[];
    options?: FliptoonsOption[];
  } | null;
}

export interface Correction {
  seat?: number;
  hand?: string[];
  status?: Status;
  score?: number;
  total?: number;
  turn?: number;
  dealer?: number;
  scores?: (number | null)[];
  join?: string | true;
  leave?: number;
  undrawn?: string;
  discarded?: string;
}

export type Move = string | Correction;

export interface Player {
  id?: string | number;
  total?: number;
  hand?: string[];
  status?: Status;
  score?: number;
  forced_draws?: number;
  freeze_pending?: boolean;
  stay_pending?: boolean;
}

export interface Table {
  players: Player[];
  me?: number | "all";
  turn?: number;
  dealer?: number;
  action_card?: string;
  table?: string[];
  discards?: string[];
  draw_pile?: string[];
  deck_count?: number;
  target?: number;
  reshuffled?: boolean;
  brutal?: boolean;
  rules?: HouseRules;
}

/** A game record in its clean form. */
export interface GameRecord {
  version: 1;
  game: Edition;
  players: number | (string | number | null)[];
  target?: number;
  deck_count?: number;
  brutal?: boolean;
  dealer?: number;
  rules?: HouseRules;
  start?: Table;
  moves: Move[];
  /** The scores that its maker claims. They are checked as it is read, and then left out. */
  rounds?: (number | null)[][];
}

export interface Figure {
  value: number;
  fraction?: string;
  /** An estimate's 95% interval. */
  low?: number;
  high?: number;
}

export interface Answer {
  method: { kind: "exact" | "model" | "estimate"; assumptions: string[] };
}

export interface Advice extends Answer {
  warnings?: string[];
  advice: "hit" | "stay" | null;
  hit: Figure | null;
  stay: Figure | null;
}

export interface OddsAnswer extends Advice {
  score: number;
  bust_next_card: Figure;
  outcomes?: {
    distribution: { score: number; probability: Figure }[];
    expected_score: Figure;
    bust: Figure;
    flip7: Figure;
  } | null;
}

export interface GameAnswer extends Advice {
  players: { seat: number; win: Figure }[];
  targets: { seat: number; win: Figure; gain: Figure; moves?: string[] }[];
}

export interface TargetsAnswer extends Answer {
  targets: { seat: number; card: string; gain: Figure }[];
}

export interface FameAnswer extends Answer {
  mean: Figure;
  distribution: { fame: number; probability: Figure }[];
  at_least: { fame: number; probability: Figure }[];
}

export interface Turn {
  summary: string;
  spent: number;
  passes: boolean;
  actions: { action: string; card: string; cards?: string[]; seat?: number; to?: string }[];
  deck: Record<string, number>;
  dismissed: Record<string, number>;
  market: (string | null)[];
  resume?: object;
  /** In a whole game: what to add to the record. */
  moves?: string[];
}

export interface MarketAnswer extends Answer {
  turns: (Turn & { value: Figure; gain: Figure })[];
  redraws?: MarketAnswer;
}

export interface WinAnswer extends Answer {
  turns: (Turn & { win: Figure })[];
}

export interface SeatsAnswer extends Answer {
  players: { seat: number; win: Figure }[];
}

export interface Flip7State {
  position: Flip7Position;
  /** Null while the element has one hand, and no game. */
  record: GameRecord | null;
}

export interface Flip7Answers extends Flip7State {
  /** These three are for the first seat. */
  odds: OddsAnswer | null;
  game: GameAnswer | null;
  targets: TargetsAnswer | null;
  /** For the seat that is awaited. */
  turn: GameAnswer | null;
}

export interface Standings {
  record: GameRecord;
  rounds: (number | null)[][];
  totals: number[];
  /** Null too where the win is shared. */
  winner: number | null;
  winners: number[];
}

export interface FliptoonsState {
  position: FliptoonsPosition;
  /** Null unless a game is being followed. */
  record: FliptoonsRecord | null;
}

export interface FliptoonsAnswers extends FliptoonsState {
  replay: FliptoonsReplay | null;
  odds: FameAnswer | null;
  market: MarketAnswer | null;
  solo: WinAnswer | null;
  game: (WinAnswer & SeatsAnswer) | null;
  final_flip: SeatsAnswer | null;
}

export interface OddsError {
  code: string;
  detail: string;
  status: number;
}

interface Listener<Events> {
  <Type extends keyof Events>(
    type: Type,
    listener: (event: CustomEvent<Events[Type]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

type Emitter<Events> = {
  addEventListener: Listener<Events & { "odds-error": OddsError }>;
  removeEventListener: Listener<Events & { "odds-error": OddsError }>;
} & HTMLElement;

interface Flip7Properties extends Omit<
  Flip7Position,
  keyof Hand | "opponents" | "table" | "discards" | "rules"
> {
  query: string;
  total: number;
  stayed: boolean;
  forced_draws: number;
  get position(): Flip7Position;
  set position(given: Partial<Flip7Position<Cards, Partial<Opponent<Cards>>[]>>);
  get record(): GameRecord | null;
  /** Any record that `/replay` reads, or its JSON. */
  set record(given: object | string | null);
  /** Undefined under the printed rules. */
  get rules(): HouseRules | undefined;
  /** As text it is JSON, or as in `ties=shared,bonus=20`. */
  set rules(given: HouseRules<Cards> | string | null | undefined);
  get opponents(): Opponent[];
  set opponents(given: Partial<Opponent<Cards>>[] | string);
  get hand(): string[];
  set hand(given: Cards);
  get waiting(): string[];
  set waiting(given: Cards);
  get table(): string[];
  set table(given: Cards);
  get discards(): string[];
  set discards(given: Cards);
}

interface FliptoonsProperties extends Omit<FliptoonsPosition, "deck" | "dismissed" | "unseen"> {
  query: string;
  get position(): FliptoonsPosition;
  set position(given: Partial<FliptoonsPosition<Cards>>);
  get record(): FliptoonsRecord | null;
  /** Any record that `/replay` reads, or its JSON. */
  set record(given: object | string | null);
  get deck(): string[];
  set deck(given: Cards);
  get dismissed(): string[];
  set dismissed(given: Cards);
  get unseen(): string[];
  set unseen(given: Cards);
}

export type Flip7Advisor = Flip7Properties &
  Emitter<{ "odds-change": Flip7State; "odds-answer": Flip7Answers; "odds-record": Standings }>;

export type FliptoonsAdvisor = FliptoonsProperties &
  Emitter<{
    "odds-change": FliptoonsState;
    "odds-answer": FliptoonsAnswers;
    "odds-record": Pick<FliptoonsReplay, "record" | "rounds" | "winner">;
  }>;

declare global {
  interface HTMLElementTagNameMap {
    "flip7-advisor": Flip7Advisor;
    "fliptoons-advisor": FliptoonsAdvisor;
  }
}
