// Written by scripts/message_types.py from everest_widget/_widgets/messages.py.

export type Kind = "sums" | "make" | "ways" | "best";

export type Level = "easy" | "medium" | "best";

export type HintLevel = "all" | "ask" | "reveal" | "off" | "best";

export type Mark = "best" | "good" | null;

export type Outcome = "done" | "refused" | "stale" | "failed";

export type Rows = number[][];

export type Main = "roll" | "done" | "next" | "answer" | "watch" | "again";

export interface Note {
  key: string;
  values: Record<string, string | number>;
}

export interface Part {
  dice: number[];
  places: number[];
  answer: string | null;
  blocked: string | null;
}

export interface Line {
  parts: Part[];
  mark: "best" | "good" | null;
}

export interface Hints {
  title: Note;
  lines: Line[];
  hidden: number;
  footer: Note | null;
}

export interface Choice {
  numbers: number[];
  line: Line;
}

export interface Moment {
  turn: number;
  sheet: number[][];
  dice: number[];
  played: number[];
  choices: Choice[];
  why: Note;
}

export interface PlayerReview {
  climb: number[];
  verdicts: Note[];
  moments: Moment[];
}

export interface EverestView {
  game: "everest";
  sheets: number[][][];
  review: PlayerReview[] | null;
}

export interface CentennialView {
  game: "centennial";
  track: number[];
  steps: number[];
}

export interface Tally {
  total: number;
  rolled: number;
  expected: number;
}

export interface JackpotView {
  game: "jackpot";
  counters: number[];
  ring: [number, number][];
  jackpot: number;
  round: number;
  rounds: number;
  tallies: Tally[];
}

export interface Neighbour {
  faces: number[];
  counters: number;
  subtraction: string;
}

export interface NeighboursView {
  game: "help-your-neighbour";
  neighbours: Neighbour[];
  pot: number;
}

export type BoardView = EverestView | CentennialView | JackpotView | NeighboursView;

export interface Seat {
  name: string;
  computer: "easy" | "medium" | "best" | null;
}

export interface Table {
  players: Seat[];
  seat: number;
  turn: number;
  winners: number[];
  rolled: boolean;
  dice: number[];
  used: number[];
  picked: number[];
  picking: "sum" | "dice" | "none";
  equation: string;
  main: "roll" | "done" | "next" | "answer" | "watch" | "again";
  can_undo: boolean;
  news: Note[];
  prompt: Note;
  hints: Hints | null;
  board: EverestView | CentennialView | JackpotView | NeighboursView;
}

export interface GameChoice {
  game: string;
  fewest: number;
  levels: ("easy" | "medium" | "best")[];
}

export interface SetUp {
  games: GameChoice[];
  most: number;
  short: boolean | null;
}

export interface GameScreen {
  widget: "game";
  set_up: SetUp | null;
  table: Table | null;
}

export interface HintScreen {
  widget: "hint";
  rolls: number;
  sheet: number[][] | null;
  hints: Hints | null;
}

export interface Help {
  start: number[];
  start_total: number;
  pips: number[];
  labelled: boolean;
}

export interface Exercise {
  name: string;
  kind: "sums" | "make" | "ways" | "best";
  number: number;
  results: boolean[];
  round: number;
  dice: number[];
  task: Note;
  feedback: Note | null;
  equation: string;
  solved: boolean;
  missed: boolean;
  highest: number;
  target: number | null;
  help: Help | null;
  found: Line[];
  ways: number;
  sheet: number[][] | null;
  choices: Choice[];
}

export interface PracticeScreen {
  widget: "practice";
  kinds: ("sums" | "make" | "ways" | "best")[];
  kind: "sums" | "make" | "ways" | "best";
  waiting: Note | null;
  exercise: Exercise | null;
}

export type Screen = GameScreen | HintScreen | PracticeScreen;

export interface Reply {
  view: string;
  id: number;
  revision: number;
  outcome: "done" | "refused" | "stale" | "failed";
  note: Note | null;
}

export interface State {
  id: string;
  revision: number;
  reply: Reply | null;
  warnings: Note[];
  screen: GameScreen | HintScreen | PracticeScreen;
}

export interface Copy {
  id: string;
  revision: number;
  game: string;
  players: string[];
  unfinished: boolean;
  file_name: string;
  text: string;
}

export interface Quiet {
  do: "hello" | "copy";
}

export interface Plain {
  do: "roll" | "end_turn" | "undo" | "again" | "reveal" | "step" | "review" | "download" | "next" | "fetch";
}

export interface Throw {
  do: "throw";
  dice: number[];
}

export interface Tap {
  do: "tap";
  turn: number;
  dice: number[];
  places: number[];
  target: number;
  row: 0 | 1;
}

export interface NewSeat {
  name: string;
  who: "person" | "easy" | "medium" | "best";
}

export interface Start {
  do: "start";
  game: string;
  players: NewSeat[];
  youngest: number;
  short: boolean;
}

export interface Open {
  do: "open";
  name: string;
}

export interface Begin {
  do: "begin";
  name: string;
  kind: "sums" | "make" | "ways" | "best";
}

export interface Answer {
  do: "answer";
  question: number;
  places: number[];
  numbers: number[];
}

export type Command = Quiet | Plain | Throw | Tap | Start | Open | Begin | Answer;

export interface Request {
  view: string;
  id: number;
  revision: number;
  command: Quiet | Plain | Throw | Tap | Start | Open | Begin | Answer;
}
