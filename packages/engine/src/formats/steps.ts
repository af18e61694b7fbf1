/** Plays what another program's file lists, and builds the tree of its variations. */
import { attempt, unwrap } from '../errors.js';
import { openingStepOf } from '../games/mnk/sides.js';
import type { Position } from '../position.js';
import { commentsAlong, holdsMoreThan } from '../records/record-tree.js';
import type { GameRecord, ReadWarning } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import { playMoves, playWord } from '../syntax/move-list.js';
import { TreeBuilder } from '../tree/builder.js';
import { mainLineOf, type MoveMark } from '../tree/tree.js';
import { foulOf, type Foul } from './fouls.js';
import { Cuts, warning, type Cut } from './warnings.js';

/** Lines are counted from 1. A binary file has none, and gives 0. */
export interface Located {
  readonly line: number;
}

/** One thing that happens in a line of play, in order. */
export type Step = Located &
  (
    | { readonly move: string; readonly mark?: MoveMark | undefined }
    | { readonly comment: string }
    /** Squares that are set up in no order: those of the side to move, and those of the other. */
    | { readonly setUp: readonly [readonly string[], readonly string[]] }
    /** Another way to go on from here. */
    | { readonly variation: readonly Step[] }
    /** The line cannot be followed any further. */
    | { readonly cut: Cut; readonly where: string }
  );

/** An order of set-up stones in which they take turns and each is allowed. */
export function inTurn(start: Position, stones: readonly (readonly string[])[]): string[] {
  const left = stones.map((squares) => [...squares]);
  let position = start;
  for (let turn = 0; left[turn]!.length > 0; turn = 1 - turn) {
    const from = openingStepOf(position) === 'choose' ? position.play('white') : position;
    const isLast = left.flat().length === 1;
    const fits = (square: string): boolean => {
      const played = from.tryPlay(square);
      return played.ok && (isLast || !played.value.outcome);
    };
    const [square] = left[turn]!.splice(Math.max(0, left[turn]!.findIndex(fits)), 1);
    const played = from.tryPlay(square!);
    if (!played.ok) throw errorAt(0, `no game reaches the set-up stones: ${played.error.message}`);
    position = played.value;
  }
  return position.moves.slice(start.moves.length);
}

interface Branch {
  readonly from: TreeBuilder;
  readonly steps: readonly Step[];
}

/**
 * Playing the main line shows whether a rule fits the file, so that is done at once. The variations,
 * which may be many, wait for `finish`.
 */
export class Replay {
  /** A last move of the main line that was not allowed. */
  foul: Foul | null = null;
  /** How many of the first moves only set the board up. */
  setupMoves = 0;
  /** Whether the main line stops before the file's does, so that the file's result is not its own. */
  isCut = false;
  readonly #root: TreeBuilder;
  readonly #end: TreeBuilder;
  readonly #waiting: Branch[] = [];
  readonly #cuts = new Cuts();
  #assumesColours = false;

  /** It throws if a move of the main line cannot be played. */
  constructor(start: Position, steps: readonly Step[]) {
    this.#root = new TreeBuilder(start);
    this.#end = this.#follow({ from: this.#root, steps }, true);
  }

  /** The end of the main line. */
  get position(): Position {
    return this.#end.position;
  }

  finish(): Pick<GameRecord, 'position' | 'comments' | 'tree'> & { warnings: ReadWarning[] } {
    for (let next = this.#waiting.pop(); next; next = this.#waiting.pop())
      this.#follow(next, false);
    const tree = this.#root.node;
    const isOpenEnded = this.isCut || this.#end === this.#root;
    const position = isOpenEnded
      ? unwrap(playMoves(this.#root.position, mainLineOf(tree)))
      : this.position;
    const assumed = 'the file does not say who chose a colour, so seat 1 has Black';
    return {
      position,
      comments: commentsAlong(tree, position.moves),
      ...(holdsMoreThan(tree, position.moves) && { tree }),
      warnings: [...(this.#assumesColours ? [warning(assumed)] : []), ...this.#cuts.warnings],
    };
  }

  #follow({ from, steps }: Branch, isMain: boolean): TreeBuilder {
    const last = isMain && steps.findLast((step) => 'move' in step || 'setUp' in step);
    const branches: Branch[] = [];
    let place = from;
    for (const step of steps) {
      if ('comment' in step) place.comment(step.comment);
      else if ('variation' in step) branches.push({ from: place, steps: step.variation });
      else if ('cut' in step) {
        this.#cuts.add(step.cut, step.where);
        this.isCut ||= isMain;
        break;
      } else {
        const before = place;
        const played = attempt(() => this.#play(before, step, step === last));
        if (played.ok) place = played.value;
        else {
          const error = errorAt(step.line, played.error.message, played.error.code);
          if (isMain) throw error;
          this.#cuts.add('a move that cannot be played', error.message);
          break;
        }
        if (isMain && 'setUp' in step) this.setupMoves = place.position.moves.length;
      }
    }
    for (const branch of branches.reverse()) this.#waiting.push(branch);
    return place;
  }

  #play(from: TreeBuilder, step: Step, mayBeFoul: boolean): TreeBuilder {
    const after = (place: TreeBuilder, move: string): TreeBuilder =>
      place.add(unwrap(playWord(place.position, move)));
    if ('setUp' in step) return inTurn(from.position, step.setUp).reduce(after, from);
    const { move, mark } = step as Extract<Step, { move: string }>;
    let place = from;
    if (openingStepOf(place.position) === 'choose' && /\d/.test(move)) {
      place = after(place, 'white');
      this.#assumesColours = true;
    }
    if (mayBeFoul) this.foul = foulOf(place.position, move);
    if (mayBeFoul && this.foul) return place;
    place = after(place, move);
    if (mark) place.mark(mark);
    return place;
  }
}
