// The JSON that the core sends, as far as the page reads it. `src/view` and `src/phone` define it.

export type Words = Record<string, string>;
export type Language = 'English' | 'Thai';
export type Action = string | Record<string, unknown>;
export type Fault = 'full' | 'refused' | null;

export interface Maths {
  svg: string;
  spoken: string;
  text: string;
}
export interface Remark {
  tone: string | null;
  text: string;
  formula: Maths | null;
}
export interface ButtonView {
  action: Action;
  name: string;
  is_enabled: boolean;
}
export interface Face {
  text?: string;
  formula?: Maths;
}
export interface KeyView {
  symbol: string | { Tile?: number; Binary?: string };
  name: string;
  face: Face;
  state: string;
}
export interface QuestionView {
  numbers: number[];
  target: number;
  spoken: string;
  shown: number[];
  is_being_drawn: boolean;
}
export interface ClockView {
  elapsed_millis: number;
  limit_millis: number | null;
  runs: boolean;
}
export interface StarsView {
  stars: 'One' | 'Two' | 'Three';
  spoken: string;
}
export interface WorkingView {
  equation: Maths;
  cautions: string[];
}

export interface RoundView {
  question: QuestionView;
  state: unknown;
  clock: ClockView | null;
  answer: {
    formula: Maths;
    steps: { keys: KeyView[]; done: Maths[]; pending: Maths | null } | null;
    prompt: string | null;
  };
  keys: KeyView[][];
  digits: ButtonView[];
  edits: ButtonView[];
  hand_in: ButtonView | null;
  beside: ButtonView[];
  leave: ButtonView | null;
  buildings: ButtonView[];
  note: Remark | null;
  value: { value: string; remark: string; is_on_target: boolean } | null;
  tip: string | null;
  idea: Remark | null;
  hints: Remark[];
  pointed: Action | null;
  score: { spoken: string } | null;
  race: { title: string; rows: { place: number; name: string; won: number; is_the_pupil: boolean }[] } | null;
}

export interface SolverCard {
  title: string;
  is_the_pupils: boolean;
  story: string | null;
  tip: string | null;
  working: WorkingView;
  remarks: Remark[];
  other_ways: ButtonView;
  ways: { thinking?: string; open?: { ways: Remark[]; none: string | null } };
}

export interface ResultView {
  question: QuestionView;
  verdict: { tone: string; title: string; detail: string };
  own: WorkingView | null;
  unfinished: Remark | null;
  fix: Remark | null;
  solver: {
    one?: SolverCard;
    all?: { title: string; ways: Maths[] };
    absent?: { title: string; message: string };
    thinking?: string;
  } | null;
}

export interface Effect {
  press?: string;
  share?: string;
  copy?: string;
  open_file?: number;
  language?: Language;
}

export interface Control {
  name: string;
  spoken: string | null;
  detail: string;
  aside: string;
  icon: string | null;
  picture: string | null;
  formula: Maths | null;
  tone: string | null;
  stress: 'usual' | 'main' | 'chosen' | 'quiet' | 'disabled';
  effect: Effect | null;
}

export interface BlockKinds {
  title: string;
  heading: string;
  text: string;
  remark: Remark;
  formula: Maths;
  mascot: string;
  thinking: string;
  diagram: { svg: string; number: number; handle: number[][] | null; control: Control | null };
  stars: StarsView | null;
  figures: [string, string][];
  rows: Control[];
  choices: { name: string; controls: Control[] };
  pictures: { name: string; controls: Control[] };
  digits: Control[];
  field: { field: string; label: string; example: string; value: string };
  trail: {
    landscape: string;
    animal: string;
    stones: { control: Control; title: string; stars: number; crown: string | null }[];
  };
  calendar: { spoken: string; days: [number, boolean][] };
  bars: [string, number, string][];
  to_send: { line: string; message: string };
}
export type Block = { [Kind in keyof BlockKinds]: { kind: Kind; of: BlockKinds[Kind] } }[keyof BlockKinds];

export interface PhoneView {
  page: string;
  bar: { left: Control | null; title: string; detail: string; dots: (boolean | null)[]; right: Control[] };
  body: {
    blocks?: Block[];
    round?: RoundView;
    result?: ResultView;
    on_paper?: [QuestionView, ClockView | null, Block[]];
  };
  buttons: Control[];
  tabs: Control[];
  notices: Remark[];
  can_go_back: boolean;
}

export interface StoredLines {
  log: string;
  text: string;
}

export interface Output {
  view: PhoneView;
  words: Words | null;
  save: StoredLines[];
  tasks: [number, string][];
  cancelled: number[];
  wake_millis: number | null;
  is_cheered: boolean;
  download: { name: string; text: string } | null;
}

/** What the page keeps on its elements. */
declare global {
  interface Element {
    drawnFrom?: string;
    action?: Action;
    effect?: Effect | null;
  }
}
