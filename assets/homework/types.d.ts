// What the app gives the script. src/homework/data.rs says what each field means.

type Change = [square: number, piece: number];
type Mark = [stamp: number, square: number];
type Scene = [changes: Change[], marks: Mark[]];
type Try = [from: number, to: number, promotion: number, reply: number, next: number];

interface Reply {
  verdict?: string;
  text: number;
  marks?: Mark[];
  kept?: Mark[];
  leadUp?: Scene[];
  line?: Scene[];
}

interface State {
  changes: Change[];
  marks: Mark[];
  note: number;
  task: number;
  hints: number[];
  tries: Try[];
  slips: Partial<Record<number, number>>;
  landings: Partial<Record<number, number[]>>;
  wanderer?: number;
  stored?: number;
  goOn?: [reply: number, next: number];
}

interface BoardData {
  files: string[];
  ranks: number;
  flipped: boolean;
  stamp: number;
  viewBox: string;
}

interface Playable {
  index: number;
  title: string;
  isExercise: boolean;
  board: BoardData;
  pieces: Change[];
  opening: number;
  states: State[];
  replies: Reply[];
  targets: { square: number; marks: Mark[]; hints: number[] }[];
  counts: number[];
  asking: number | null;
}

interface PieceName {
  id: string;
  name: string;
  side: string;
}

interface Data {
  fingerprint: number;
  mostSteps: number;
  pieces: PieceName[];
  headings: Record<string, string>;
  places: string[];
  scores: { heading: string; text: string; stars: number }[];
  texts: string[];
  pages: (Playable | null)[];
}

// What the script keeps.

/** A tap has one square twice. */
interface Gesture {
  kind: "gesture";
  from: number;
  to: number;
  promotion: number;
  isStored?: boolean;
}

type Step = Gesture | { kind: "hint" } | { kind: "go-on" };

interface Saved {
  name: string;
  started: number;
  chance: number;
  current: number;
  furthest: number;
  works: ({ steps: Step[]; seconds: number } | null)[];
}

interface BoardListener {
  /** Returns whether the hand may go on. */
  onPress(square: number): boolean;
  onLift(square: number): void;
  onTap(square: number): void;
  onDrag(from: number, to: number): void;
}
