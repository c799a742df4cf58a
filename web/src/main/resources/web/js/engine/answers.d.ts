// What the router answers, as far as the pages read it. The build checks these against its real answers.

/** Nim has a max take and a max heaps, and any other game its name. */
export type Rules = { maxTake?: number | null; maxHeaps?: number; game?: string; misere: boolean };
export type Position = {
  heaps: number[];
  most: number[];
  rules: Rules;
  layout: "rows" | "queen" | "stairs";
  /** One for each heap of the start. */
  rows: { size: number; look: "pieces" | "amounts" | "pins" | "splits"; ruleText: string | null }[];
  /** One for each heap. A take is a least and a most amount off its end; a cut is an amount, and the least and most pieces before it. */
  places: { row: number; offset: number; takes: number[][]; cuts: number[][] }[];
  /** The least and most amounts that may be taken from every heap at once. */
  together: number[][];
  /** The rules, less what each row says of itself. */
  rulesText: string;
};

/** A cut is a heap, and the pieces left before and after those taken. It is null where they come off the end. */
export type Move = { take: number[]; cut: number[] | null };

export type ShownMove = Move & { position: Position; text: string };

export type FamilyGame = {
  game: string;
  title: string;
  summary: string;
  sketch: string;
  heaps: string;
  fixesHeaps: boolean;
};
export type Mark = "right" | "helped" | "wrong" | "unanswered";
export type HelpKind = "hint" | "why" | "table";

/** A button that starts a game, with what to send to game/new. */
export type GameOffer = { label: string; request: object };

export type Settings = {
  kiosk: boolean;
  idleSeconds: number;
  language: string | null;
  presets: { name: string; title: string; summary: string }[];
  family: FamilyGame[];
};

export type FoundLink = { kind: "game" | "drill" | "result" | "map" | "invent" | "whirlwind" | "focal"; link: string };

/** What to do to a browser's storage. The names that are carried over go only once the rest is safely stored. */
export type Changes = {
  changes: { write: { name: string; value: unknown }[]; remove: string[]; carriedOver: string[] };
};

export type KeptItem = {
  name: string;
  kind: "game" | "attempt";
  link: string;
  changed: number;
  stage: "unfinished" | "unsent" | "done";
  aside: boolean;
  title: string;
  rulesText: string;
  progressText: string;
  openText: string;
  start: number[];
  heaps: number[];
  canReview: boolean;
};

export type KeptGame = GameView & {
  standing: "news" | "known" | "earlier" | "outdated";
  greeting: { text: string; offers: { section: "game" | "learn" | "drill"; label: string; link: string }[] } | null;
  winsText: string | null;
  nextStep: GameOffer | null;
};

export type KeptDrill = DrillView & {
  name: string;
  /** Its link with its id, but without its answers. */
  address: string;
  /** Attempts at this work that may be another pupil's. */
  claims: KeptItem[];
};

export type Columns = {
  columns: { weight: number; sum: number; offending: boolean }[];
  rows: { name: string; heap: number; value: number; bits: number[] }[];
  residues: boolean;
  values: boolean;
};

export type Advice = {
  provedBy: string | null;
  certainty: string;
  /** For each press of the hint button: what it says before, and the hints that are on show after. */
  ladder: { label: string; shown: string[] }[];
  explanation: { text: string; columns: Columns | null }[];
};

export type GameView = {
  link: string;
  position: Position;
  start: number[];
  rules: Rules;
  players: "human-first" | "computer-first" | "two-players";
  /** Those of the next game; null for the winning side. */
  nextPlayers: string | null;
  here: "both" | "player-1" | "player-2";
  level: string;
  preset: string | null;
  computerToMove: boolean;
  friendToMove: boolean;
  awaitsSending: boolean;
  winner: "you" | "computer" | "player-1" | "player-2" | null;
  newsText: string;
  status: string;
  setupText: string;
  canUndo: boolean;
  canRedo: boolean;
  canReview: boolean;
  canResign: boolean;
  tutor: boolean;
  lastMove: (Move & { before: Position; text: string }) | null;
  moves: string[];
  guesses: boolean[];
};

export type ChartPoint = { side: 1 | 2 | null; leader: string | null; movesLeft: number | null; text: string };
export type MarkedMove = { number: number; mark: string; markText: string; betterText: string | null };

export type Review = {
  summary: string;
  moves: MarkedMove[];
  chart: ChartPoint[];
  unproved: number;
  retryMove: number | null;
  retry: Position | null;
  retryPrompt: string | null;
};

export type DrillView = {
  link: string;
  /** The link of its boards alone, with nobody's answers. */
  work: string;
  attempt: number;
  begun: boolean;
  title: string;
  isSetWork: boolean;
  notice: string | null;
  number: number;
  count: number;
  asked: number;
  heapCount: number | null;
  largest: number | null;
  /** The board as it was set. */
  position: Position;
  state: "asking" | "answered" | "finished";
  status: string;
  shown: ShownMove[];
  helpAllowed: boolean;
  helpOpen: boolean;
  helpTaken: HelpKind[];
  marks: Mark[];
  scoreText: string;
};

export type Work = {
  link: string;
  title: string;
  rules: Rules;
  rulesText: string;
  helpAllowed: boolean;
  puzzles: { heaps: number[]; answer: string }[];
  worksheet: string;
  fileName: string;
  workFile: string;
  workFileName: string;
  warning: string | null;
  note: string;
  notice?: string | null;
};

export type Tally = { right: number; withHelp: number; wrong: number };
export type Row = { name: string; link: string; links: string[] };
export type Cell = { mark: Mark; markText: string; answer: string | null; help: HelpKind[] };

export type FoundWork = { link: string; title: string; results: string[]; names: string[] };
export type KeptWork = {
  link: string;
  text: string;
  rulesText: string;
  rows: number;
  time: number | null;
  indexes: number[];
};
export type KeptClass = { id: string; link: string; title: string; pupils: string[]; list: string };

export type RegisterView = {
  works: KeptWork[];
  classes: KeptClass[];
  results: number[];
  named: number[];
  nextEdit: number;
  class: string;
  markbook: MarkbookView | null;
};

export type Score = {
  missing?: boolean;
  right?: number;
  change?: "up" | "same" | "down";
  withHelp?: number;
  unanswered?: number;
  shared?: boolean;
  attempts?: number;
};
export type MarkbookRow = { name: string; class: string | null; cells: Score[] };

export type MarkbookView = {
  summary: string;
  news: { text: string; names: string[] }[];
  columns: { link: string; title: string; boards: number; handedIn: number; right: number }[];
  members: MarkbookRow[];
  apart: MarkbookRow[];
};

export type PupilView = {
  name: string;
  apartText: string | null;
  inDoubt: boolean;
  attempts: (Tally &
    Row & {
      title: string;
      names: string[];
      boards: number[][];
      cells: Cell[];
      sharedText: string | null;
      undo: object | null;
    })[];
};

export type ClassView = {
  work: { rulesText: string } | null;
  countsText: string;
  boards: (Tally & { number: number; heaps: number[] })[];
  pupils: (Tally & Row & { attempt: number; attempts: number; cells: Cell[] })[];
  removed: Row[];
  hardest: { text: string }[];
  csv: string | null;
  semicolonCsv: string | null;
  fileName: string;
  note: string;
};

export type Chart = {
  /** Whether it is to be marked, in place of a board. */
  alone: boolean;
  across: number;
  /** Whether its rows go up, and not down. */
  grid: boolean;
  cells: {
    heaps: number[];
    outcome: "win" | "loss" | "unknown";
    value: number | null;
    current: boolean;
    reached: boolean;
    text: string;
  }[];
  options: string[];
  /** The labels of the answers 0, 1 and so on. With none, the answer is a cell's index. */
  answers: string[];
};

type Part = "main" | "extra" | "family";

export type CourseView = {
  state: string;
  lessons: { id: string; title: string; part: Part; done: boolean; current: boolean }[];
  lesson: { number: number; title: string; idea: string; optional: boolean; part: Part };
  complete: boolean;
  /** Which of the lesson's boards this is. */
  number: number;
  count: number;
  prompt: string;
  picture: "pieces" | "groups" | "columns" | "values" | "unaided";
  chart: Chart | null;
  before: Position;
  /** The moves from `before` to `position`. */
  shown: ShownMove[];
  position: Position;
  stage: "choosing" | "playing" | "marking" | "slipped" | "won" | "lost";
  text: string;
  moral: string | null;
  hints: string[];
  canHint: boolean;
  canRetry: boolean;
  canChooseAgain: boolean;
  next: string | null;
  realGame: GameOffer | null;
};

export type MapChoice = {
  link: string;
  heaps: number[];
  rules: Rules;
  across: number;
  up: number;
  side: number;
  sides: number[];
  shade: "grundy" | "remoteness" | null;
  overlay: boolean;
  /** Why no game can start from the chosen square, or null if one can. */
  noGameText: string | null;
};

export type Squares = {
  /** A letter a board: w, l or u, in capitals where the residue rule is wrong. */
  rows: string[];
  nimSums: number[][] | null;
  /** Grundy values or remotenesses, if asked for; -1 where unknown. */
  values: number[][] | null;
  rulesText: string;
  fixedText: string;
  summary: string;
  valuesText: string | null;
  csv: string | null;
};

export type Invention = {
  link: string;
  code: string;
  warning: string | null;
  game: string;
  title: string | null;
  /** An octal digit for each amount from 0, if the game can be ticked. */
  digits: number[] | null;
  rulesText: string;
  /** What to send to game/new, unless every move is too large for a game. */
  play: object | null;
};

export type Growth = {
  values: number[];
  period: { start: number; length: number } | null;
  more: boolean;
  periodText: string;
  summary: string[];
};

export type Switches = { ff2: number; ff3: number; left: number; right: number };

export type ConsoleView = {
  link: string;
  tape: boolean;
  step: "read-rules" | "fill" | "remove" | "machine";
  groups: number[];
  switches: Switches;
  /** The right MIR in decimal. */
  amount: number | null;
  /** The typewriter's last line, if it ended a game. */
  result: string | null;
  typed: string | null;
  newsText: string;
  /** Whether starting again would lose anything. */
  atStake: boolean;
  guidance: { brief: string; byHand: string; howTo: string; nextPress: string };
  /** After a press: whether another at once is likely to be meant. */
  repeats?: boolean;
  /** The console before each press that set up a ready game. */
  setUp?: ConsoleView[];
};

export type Printout = { link: string; paper: string; stopped: boolean; playing: boolean; hint: string };

export type GameAction = "move" | "undo" | "redo" | "resign" | "hand-over" | "change" | "rematch";
export type CourseAction = "view" | "open" | "choose" | "move" | "mark" | "hint" | "retry" | "next";

export type Answers = Record<`game/${GameAction | "new" | "view" | "open" | "from-map"}`, GameView> &
  Record<`course/${CourseAction}`, CourseView> &
  Record<`drill/${"new" | "view" | "again" | "answer" | "help" | "next"}`, DrillView> &
  Record<"work/new" | "work/view", Work> & {
    settings: Settings;
    link: FoundLink;
    welcome: { firstGame: object };
    "kept/game": KeptGame & Changes;
    "kept/drill": KeptDrill & Changes;
    "kept/last-drill": { link: string | null } & Changes;
    "kept/list": { items: KeptItem[]; mostDone: number } & Changes;
    "kept/next-pupil": Changes;
    tutor: Advice;
    preview: Move & { objection: string | null; columns: Columns; caption: string };
    map: Squares;
    "map/choose": MapChoice;
    "invent/choose": Invention;
    "invent/values": Growth;
    "game/reply": GameView & Move;
    "game/send": GameView & { code: string; warning: string | null };
    "game/record": { record: string };
    "game/review": Review;
    "game/retry": { status: string; finished: boolean; shown: ShownMove[] };
    "drill/hand-in": { link: string; file: string; fileName: string; text: string; warning: string | null };
    "work/read": { works: FoundWork[]; notes: string[]; setAside: { text: string }[] };
    "work/mark": ClassView;
    "work/correct": { link: string };
    qr: { rows: number[][] | null };
    "register/view": RegisterView;
    "register/pupil": PupilView;
    "register/csv": { csv: string; fileName: string; holds: number[] };
    "register/class": { link: string; class: string };
    "register/without-class": { results: number; remove: number[]; add: string[] };
    "register/assign": { link: string };
    "register/date": { link: string };
    whirlwind: ConsoleView;
    focal: Printout;
  };
