import type { Game } from '@inarow/engine';
import { BLACK, foulAt, markOn, marksLacking, otherSide } from '@inarow/engine/internal';
import { runsOn, WHITE, type LineRule, type Run, type Side } from '@inarow/engine/internal';
import type { GomocupRule } from '../gomocup-rules.js';

export const [OWN, OPPONENT] = [1, 2] as const;

/** Whose stone is on each square, by its name, in the order given. Gomocup names no colours. */
export type Stones = ReadonlyMap<string, number>;

/** A line that lacks one stone fewer counts for this many times as much. */
const LINE_WEIGHT = 8;

const runsOfGame = new WeakMap<Game, readonly Run[]>();

function runsOf(game: Game): readonly Run[] {
  const runs = runsOfGame.get(game) ?? runsOn(game.rules.grid!, Number(game.options['k']));
  runsOfGame.set(game, runs);
  return runs;
}

/** The counts tell the brain's colour, unless someone has passed or the board was made up. */
function ownSideIn(stones: Stones, rule: LineRule): Side {
  const owners = [...stones.values()];
  const lead = owners.length - 2 * owners.filter((owner) => owner === OWN).length;
  // Colour matters only in renju, whose stones should come in playing order.
  if (rule === 'renju' && lead !== 0 && lead !== 1) return owners[0] === OWN ? BLACK : WHITE;
  return lead > 0 ? WHITE : BLACK;
}

/**
 * A manager's board, with the brain to move. It judges the stones by the manager's rule, which may
 * be one that no `Position` has. Squares are in reading order.
 */
export class GomocupBoard {
  readonly game: Game;
  readonly rule: GomocupRule;
  readonly own: Side;
  readonly cells: Uint8Array;
  /** The squares of the stones, in the order given. */
  readonly stones: readonly number[];
  readonly runs: readonly Run[];

  constructor(game: Game, rule: GomocupRule, stones: Stones) {
    const names = game.squares.flat().map(({ name }) => name);
    this.game = game;
    this.rule = rule;
    this.runs = runsOf(game);
    this.own = ownSideIn(stones, rule.rule);
    this.stones = [...stones.keys()].map((name) => names.indexOf(name));
    this.cells = Uint8Array.from(names, (name) => {
      if (!stones.has(name)) return 0;
      return stones.get(name) === OWN ? this.own : otherSide(this.own);
    });
  }

  /** Whether either side has a line that wins. */
  get isWon(): boolean {
    return this.runs.some((run) => [BLACK, WHITE].some((side) => this.#lacking(run, side) === 0));
  }

  /** Whether the brain may play on a square. */
  isOpen(square: number): boolean {
    if (this.cells[square] !== 0) return false;
    const facesFouls = this.rule.rule === 'renju' && this.own === BLACK;
    return !facesFouls || foulAt(this.game.rules.grid!, this.cells, square) === null;
  }

  /** The squares on which a side's next stone would win. */
  winningSquares(side: Side, cells = this.cells): number[] {
    return this.runs
      .filter((run) => this.#lacking(run, side, cells) === 1)
      .map(({ squares }) => squares.find((square) => cells[square] === 0)!);
  }

  /** How much each square matters to the lines that either side can still make. */
  weights(): Float64Array {
    const weights = new Float64Array(this.cells.length);
    for (const run of this.runs) {
      for (const side of [BLACK, WHITE]) {
        const weight = LINE_WEIGHT ** -this.#lacking(run, side);
        for (const square of run.squares) weights[square]! += weight;
      }
    }
    return weights;
  }

  #lacking(run: Run, side: Side, cells = this.cells): number {
    const { rule, overlineWins } = this.rule;
    const isLong = markOn(cells, run.before) === side || markOn(cells, run.after) === side;
    return marksLacking(overlineWins && isLong ? 'freestyle' : rule, cells, run, side);
  }
}
