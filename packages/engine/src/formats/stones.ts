/** Replays the games of other programs' files, which list stones and may not say by what rule. */
import { attempt, InarowError, type ErrorCode } from '../errors.js';
import type { Game } from '../game.js';
import { BLACK, otherSide, WHITE, type LineRule, type Side } from '../games/mnk/line-rule.js';
import { lineRuleOf, openingOf, openingStepOf, seatOfSide } from '../games/mnk/sides.js';
import { mnk } from '../games/mnk/mnk.js';
import { newGame } from '../new-game.js';
import type { Position } from '../position.js';
import {
  resultOnBoard,
  type Comment,
  type GameRecord,
  type ReadOptions,
  type ReadWarning,
} from '../records/record.js';
import type { Size } from '../squares.js';
import { errorAt } from '../syntax/limits.js';
import { playWord } from '../syntax/move-list.js';
import { forfeited, foulOf, type Foul } from './fouls.js';
import type { NamedRules } from './rule-names.js';
import { warning, withWarnings } from './warnings.js';

/** Lines are counted from 1. A binary file has none, and gives 0. */
interface Located {
  readonly line: number;
}

/** One thing that happens in a game, in order. */
export type Step = Located &
  (
    | { readonly move: string }
    | { readonly comment: string }
    /** Squares that are set up in no order: those of the side to move, and those of the other. */
    | { readonly setUp: readonly [readonly string[], readonly string[]] }
  );

/** How a file says that its game ended. */
export interface Ending extends Located {
  readonly winner: Side | 'draw';
  readonly termination: string | null;
  /** It counts only if the moves decide nothing. */
  readonly isRough?: boolean;
}

export interface StoneGame extends Located {
  readonly size: Size;
  readonly named: NamedRules;
  readonly steps: readonly Step[];
  /** Black's name, then White's. */
  readonly names: readonly (string | undefined)[];
  readonly tags: GameRecord['tags'];
  readonly ending: Ending | null;
}

/** The rules to try when nothing names one, in order. Each explains what those before it cannot. */
const LIKELY_RULES: readonly LineRule[] = ['freestyle', 'renju', 'standard', 'caro'];

const failure = (line: number, reason: string, code: ErrorCode = 'bad-record'): InarowError =>
  line === 0 ? new InarowError(code, reason) : errorAt(line, reason, code);

/** The game that the reader was given, if it is one that a file of black and white stones can hold. */
export function givenGame(options: ReadOptions): Game | undefined {
  const game = options.game === undefined ? undefined : newGame(options.game, options).game;
  return game?.name === mnk.name && game.seats === 2 ? game : undefined;
}

/** The side's seat. Until the colours are chosen, seat 1 stands for Black. */
export const seatOf = (position: Position, side: Side): number =>
  seatOfSide(position, side) ?? side;

/** Puts set-up stones down in turn, in an order in which each is allowed. */
function setUp(start: Position, squares: readonly (readonly string[])[], line: number): Position {
  const left = squares.map((some) => [...some]);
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
    if (!played.ok)
      throw failure(line, `no game reaches the set-up stones: ${played.error.message}`);
    position = played.value;
  }
  return position;
}

interface Replayed {
  readonly position: Position;
  readonly comments: Comment[];
  readonly setupMoves: number;
  readonly foul: Foul | null;
  readonly warnings: ReadWarning[];
}

function replay(start: Position, steps: readonly Step[]): Replayed {
  const comments: Comment[] = [];
  const warnings: ReadWarning[] = [];
  const last = steps.findLast((step) => !('comment' in step));
  let [position, setupMoves] = [start, 0];
  let foul: Foul | null = null;
  for (const step of steps) {
    if ('comment' in step) {
      comments.push({ after: position.moves.length, text: step.comment });
    } else if ('setUp' in step) {
      position = setUp(position, step.setUp, step.line);
      setupMoves = position.moves.length;
    } else {
      if (openingStepOf(position) === 'choose' && /\d/.test(step.move)) {
        position = position.play('white');
        warnings.push(warning('the file does not say who chose a colour, so seat 1 has Black'));
      }
      foul = step === last ? foulOf(position, step.move) : null;
      if (foul) continue;
      const played = playWord(position, step.move);
      if (!played.ok) throw failure(step.line, played.error.message, played.error.code);
      position = played.value;
    }
  }
  return { position, comments, setupMoves, foul, warnings };
}

function recordUnder(game: StoneGame, rules: NamedRules): GameRecord {
  const { size, names, ending } = game;
  const { rule, opening = 'free', k = 5 } = rules;
  const spec = `size=${size.width}x${size.height},k=${k},rule=${rule},opening=${opening}`;
  const start = attempt(() => mnk.start(spec));
  if (!start.ok) throw failure(game.line, start.error.message);
  const { position, comments, setupMoves, foul, warnings } = replay(start.value, game.steps);

  const players = [1, 2].flatMap((seat) => {
    const name = names[seatOf(position, BLACK) === seat ? 0 : 1];
    return name ? [[`Player${seat}`, name] as const] : [];
  });
  const tags = {
    ...Object.fromEntries(players),
    ...(setupMoves > 0 && { SetupMoves: String(setupMoves) }),
    ...game.tags,
  };
  const played = { position, result: resultOnBoard(position), termination: null, tags, comments };
  const record = withWarnings(foul ? forfeited(played, foul) : played, warnings);
  if (!ending) return record;
  const { winner, termination, isRough, line } = ending;
  const result = winner === 'draw' ? winner : seatOf(position, winner);
  if (record.result === null) return { ...record, result, termination };
  if (record.result === result || isRough) return record;
  const describe = (said: GameRecord['result']): string =>
    said === 'draw'
      ? 'a draw'
      : `a win for ${said === seatOf(position, WHITE) ? 'White' : 'Black'}`;
  const shown = foul?.reason ?? `the board shows ${describe(record.result)}`;
  throw failure(line, `the result says ${describe(result)}, but ${shown}`);
}

/**
 * The record of a game. Its rule is the one that the file names, or else that of `options.game`, or
 * else the first that fits its moves and its result.
 */
export function recordOfStones(game: StoneGame, options: ReadOptions): GameRecord {
  const { named, size } = game;
  const offered = givenGame(options);
  // Tic-tac-toe says nothing about a game on another board, but renju does.
  const fits = offered?.options.k === 5 || offered?.options.size === `${size.width}x${size.height}`;
  const given = fits ? offered : undefined;
  const rules = {
    rule: named.rule ?? (given && lineRuleOf(given)),
    opening: named.opening ?? (given && openingOf(given)),
    k: named.k ?? (given?.options.k as number | undefined),
  };
  if (rules.rule) {
    const isOverruled = given && ![rules.rule, 'freestyle'].includes(lineRuleOf(given));
    const kept = warning(`the file names the rule ${rules.rule}, so it was read under that`);
    return withWarnings(recordUnder(game, rules), isOverruled ? [kept] : []);
  }

  let firstError: InarowError | undefined;
  for (const rule of LIKELY_RULES) {
    const record = attempt(() => recordUnder(game, { ...rules, rule }));
    if (record.ok && !firstError) return record.value;
    if (record.ok) {
      const message = `the file names no rule, and its game fits ${rule} but not freestyle`;
      return withWarnings(record.value, [warning(message, 'game')]);
    }
    firstError ??= record.error;
  }
  throw firstError!;
}

/** The ending of a game that the side to move lost, after that many stones. */
export const lostByMover = (stones: number, termination: string, line: number): Ending => ({
  winner: otherSide((stones % 2) + 1),
  termination,
  isRough: true,
  line,
});
