/** Turns the nodes of an SGF game into moves that take turns. */
import { attempt, InarowError } from '../errors.js';
import { isChoice } from '../games/mnk/sides.js';
import type { ReadWarning } from '../records/record.js';
import type { Size } from '../squares.js';
import { CommentBudget, errorAt, LIMITS } from '../syntax/limits.js';
import { printableLines } from '../text.js';
import { MOVE_MARKS, type MoveMark } from '../tree/tree.js';
import { CHOICE, COMMENT_LENGTHS, MARK_PROPERTIES } from './sgf-properties.js';
import {
  changesIn,
  COLOURS,
  isPass,
  squareOf,
  tooManyChanges,
  toPlayIn,
  type Colour,
  type SgfBoard,
} from './sgf-stones.js';
import type { SgfNode } from './sgf-syntax.js';
import type { Step } from './steps.js';
import { soMany, warning, type Cut } from './warnings.js';

const NAMES = { B: 'Black', W: 'White' };
/** Letters, shapes, arrows and lines that are drawn on the board. */
const LABELS = new Set(['LB', 'L', 'M', 'TR', 'SQ', 'CR', 'MA', 'SL', 'AR', 'LN']);

const other = (colour: Colour): Colour => (colour === 'B' ? 'W' : 'B');

/** Something that SGF allows, and a record cannot hold. */
class Unheld extends InarowError {
  readonly cut: Cut;

  constructor(cut: Cut, line: number, reason: string) {
    super('bad-record', `line ${line}: ${reason}`);
    this.cut = cut;
  }
}

function markIn({ properties }: SgfNode): MoveMark | undefined {
  const marks = [...properties].flatMap(([name, [value]]) => {
    const written = [`${name}[${value!.trim() || 1}]`, `${name}[]`];
    return MOVE_MARKS.find((mark) => written.includes(MARK_PROPERTIES[mark])) ?? [];
  });
  // Before SGF had `IT` and `DO`, they were written as `TE` and `BM` together.
  return marks.length > 1 ? ((marks[0]![0]! + marks[1]![0]!) as MoveMark) : marks[0];
}

/** `C` is cut up by its lengths, unless another program has changed it since they were written. */
function commentsIn({ properties }: SgfNode): string[] {
  const [remarks, texts] = ['GC', 'C'].map((name) => properties.get(name) ?? []);
  const trimmed = (values: string[]): string[] => values.map((text) => text.trim()).filter(Boolean);
  const lengths = properties.get(COMMENT_LENGTHS) ?? [];
  const joined = texts!.join('\n');
  let start = 0;
  const parts = lengths.map((length) => joined.slice(start, (start += Number(length) + 1) - 1));
  const fits = start === joined.length + 1 && parts.join('\n') === joined;
  return [...trimmed(remarks!), ...(fits ? parts : trimmed(texts!))].map(printableLines);
}

/** What is counted over all the lines of a game. */
interface Totals {
  labels: number;
  endingPasses: number;
  /** Stones that were set up after a move. */
  addedStones: number;
  changes: number;
  readonly comments: CommentBudget;
}

/** What a variation takes over from the line that it leaves. */
interface State {
  readonly next: Colour | undefined;
  readonly passLine?: number | undefined;
}

/** One line of play. */
class SgfLine {
  readonly steps: Step[] = [];
  /** The colour of the first stone, if nothing before this line has settled it. */
  first: Colour | undefined;
  readonly #size: Size;
  readonly #totals: Totals;
  readonly #forks: { nodes: SgfNode[]; steps: Step[]; state: State }[] = [];
  #next: Colour | undefined;
  /** Stones that are set up, and wait for the next move to show whose turn it is. */
  readonly #setUp = new Map<string, Colour>();
  #setUpLine = 0;
  #toPlay: Colour | undefined;
  #passLine: number | undefined;
  #waitingComments: Step[] = [];

  constructor(size: Size, totals: Totals, { next, passLine }: State) {
    this.#size = size;
    this.#totals = totals;
    this.#next = next;
    this.#passLine = passLine;
  }

  /**
   * The first `setUpNodes` have already given the starting position. A fault ends a variation, but
   * refuses the game if it is on the main line. There, only a study is forgiven what SGF allows.
   */
  read(nodes: readonly SgfNode[], isMain: boolean, setUpNodes = 0): Step[] {
    const read = attempt(() => {
      for (const [at, node] of nodes.entries()) {
        if (at >= setUpNodes) this.#change(node);
        this.#read(node);
        for (const variation of node.variations) this.#fork(variation, at < setUpNodes - 1);
      }
      this.#placeSetUp(this.#toPlay);
      if (this.#passLine) this.#totals.endingPasses++;
    });
    if (!read.ok) {
      const { error } = read;
      const isStudy = nodes.some(({ variations }) => variations.length > 0);
      const isForgiven = !isMain || (isStudy && error instanceof Unheld);
      if (!isForgiven || error.code === 'too-large') throw error;
      const cut = error instanceof Unheld ? error.cut : 'a move that cannot be played';
      this.steps.push({ cut, where: error.message, line: 0 });
    }
    for (const { nodes: variation, steps, state } of this.#forks) {
      const next = state.next ?? this.first ?? 'B';
      const line = new SgfLine(this.#size, this.#totals, { ...state, next });
      for (const step of line.read(variation, false)) steps.push(step);
    }
    return this.steps;
  }

  #fork(nodes: SgfNode[], hasOtherStart: boolean): void {
    this.#placeSetUp(this.#toPlay);
    const steps: Step[] = [];
    const line = nodes[0]?.line ?? 0;
    this.steps.push({ variation: steps, line });
    if (hasOtherStart) {
      const where = `line ${line}: it starts from another position than the main line`;
      steps.push({ cut: 'a change of the board', where, line });
    } else {
      this.#forks.push({ nodes, steps, state: { next: this.#next, passLine: this.#passLine } });
    }
  }

  #change(node: SgfNode): void {
    const { line } = node;
    for (const [square, colour] of changesIn(node, this.#size)) {
      if (++this.#totals.changes > LIMITS.gameItems) throw tooManyChanges(line);
      this.#setUpLine = line;
      if (colour) this.#setUp.set(square, colour);
      else if (!this.#setUp.delete(square) && this.#next) {
        const reason = `AE takes ${square} off the board in the middle of the game`;
        throw new Unheld('a change of the board', line, reason);
      }
    }
    this.#toPlay = toPlayIn(node) ?? this.#toPlay;
  }

  #read(node: SgfNode): void {
    const { properties, line } = node;
    const mark = properties.size > 1 ? markIn(node) : undefined;
    for (const [name, values] of properties) {
      if (LABELS.has(name)) this.#totals.labels += values.length;
      if (name !== 'B' && name !== 'W') continue;
      if (values.length > 1) {
        throw errorAt(line, 'an SGF node holds two moves of one colour; a ";" may be missing');
      }
      this.#addMove(name, values[0]!, mark, line);
    }
    for (const move of properties.get(CHOICE)?.filter(isChoice) ?? []) {
      this.#placeSetUp(undefined);
      this.steps.push({ move, mark, line });
    }
    if (!['C', 'GC', COMMENT_LENGTHS].some((name) => properties.has(name))) return;
    for (const comment of commentsIn(node)) {
      this.#totals.comments.add(comment.length, line);
      (this.#setUp.size > 0 ? this.#waitingComments : this.steps).push({ comment, line });
    }
  }

  #addMove(colour: Colour, value: string, mark: MoveMark | undefined, line: number): void {
    if (isPass(value, this.#size)) {
      this.#passLine ??= line;
      return;
    }
    if (this.#passLine) {
      throw new Unheld('a pass', this.#passLine, 'a player passes, and inarow has no passing');
    }
    this.#placeSetUp(colour);
    const move = squareOf(value, this.#size, line);
    if (colour !== (this.#next ?? colour)) {
      throw errorAt(line, `${NAMES[colour]} plays ${move} out of turn`);
    }
    if (!this.#next) this.first = colour;
    this.#next = other(colour);
    this.steps.push({ move, mark, line });
  }

  #placeSetUp(toPlay: Colour | undefined): void {
    this.#toPlay = undefined;
    if (this.#setUp.size === 0 && this.#waitingComments.length === 0) return;
    const stones = [...this.#setUp];
    if (stones.length > 0) {
      const of = (colour: Colour): string[] =>
        stones.flatMap(([square, owner]) => (owner === colour ? square : []));
      const starter = COLOURS.find((colour) => {
        const lead = of(colour).length - of(other(colour)).length;
        const next = lead === 0 ? colour : other(colour);
        const takesTurns = lead === 0 || lead === 1;
        return takesTurns && colour === (this.#next ?? colour) && next === (toPlay ?? next);
      });
      if (!starter) {
        const turn = toPlay ? ` with ${NAMES[toPlay]} to play` : '';
        const counts = `${of('B').length} black and ${of('W').length} white set-up stones${turn}`;
        const reason = `${counts} cannot come from moves that take turns`;
        throw new Unheld('a change of the board', this.#setUpLine, reason);
      }
      if (this.#next) this.#totals.addedStones += stones.length;
      else this.first = starter;
      this.#next = stones.length % 2 === 0 ? starter : other(starter);
      this.steps.push({ setUp: [of(starter), of(other(starter))], line: this.#setUpLine });
    }
    for (const comment of this.#waitingComments.splice(0)) this.steps.push(comment);
    this.#setUp.clear();
  }
}

/** `first` is the colour of the first stone of a game that has no `board` to start from. */
export function stepsOf(
  nodes: readonly SgfNode[],
  size: Size,
  board: SgfBoard | undefined,
): { steps: Step[]; first: Colour | undefined; warnings: ReadWarning[] } {
  const totals = {
    labels: 0,
    endingPasses: 0,
    addedStones: 0,
    changes: 0,
    comments: new CommentBudget(),
  };
  const main = new SgfLine(size, totals, { next: board?.toPlay });
  const steps = main.read(nodes, true, board?.length);
  const { labels, endingPasses, addedStones } = totals;
  const messages = [
    endingPasses > 0 && 'the passes at the end were left out',
    addedStones > 0 && `${soMany(addedStones, 'stone')} set up in mid-game, and read as moves`,
    labels > 0 && `${soMany(labels, 'label')} left out, since inarow draws none on the board`,
  ];
  return {
    steps,
    first: main.first,
    warnings: messages.flatMap((text) => (text ? warning(text) : [])),
  };
}
