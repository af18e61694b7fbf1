/** Replays the games of other programs' files, which list stones and may not say by what rule. */
import { attempt, type InarowError } from '../errors.js';
import type { Game } from '../game.js';
import { BLACK, otherSide, WHITE, type LineRule, type Side } from '../games/mnk/line-rule.js';
import { lineRuleOf, openingOf, seatOfSide } from '../games/mnk/sides.js';
import { mnk } from '../games/mnk/mnk.js';
import { newGame } from '../new-game.js';
import type { Position } from '../position.js';
import { resultOnBoard, type GameRecord, type ReadOptions } from '../records/record.js';
import { setUp } from '../set-up/set-up.js';
import type { Size } from '../squares.js';
import { errorAt } from '../syntax/limits.js';
import { forfeited } from './fouls.js';
import type { NamedRules } from './rule-names.js';
import { Replay, type Located, type Step } from './steps.js';
import { warning, withWarnings } from './warnings.js';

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
  /** The diagram that it starts from, if that is not the empty board. */
  readonly board?: (Located & { readonly diagram: string }) | undefined;
  readonly steps: readonly Step[];
  /** Black's name, then White's. */
  readonly names: readonly (string | undefined)[];
  readonly tags: GameRecord['tags'];
  readonly ending: Ending | null;
}

/** The rules to try when nothing names one, in order. Each explains what those before it cannot. */
const LIKELY_RULES: readonly LineRule[] = ['freestyle', 'renju', 'standard', 'caro'];

/** The game that the reader was given, if it is one that a file of black and white stones can hold. */
export function givenGame(options: ReadOptions): Game | undefined {
  const game = options.game === undefined ? undefined : newGame(options.game, options).game;
  return game?.name === mnk.name && game.seats === 2 ? game : undefined;
}

/** The side's seat. Until the colours are chosen, seat 1 stands for Black. */
export const seatOf = (position: Position, side: Side): number =>
  seatOfSide(position, side) ?? side;

function startOfGame({ size, board, line }: StoneGame, rules: NamedRules): Position {
  const { rule, opening = 'free', k = 5 } = rules;
  const spec = `size=${size.width}x${size.height},k=${k},rule=${rule},opening=${opening}`;
  const empty = attempt(() => mnk.start(spec));
  if (!empty.ok) throw errorAt(line, empty.error.message);
  const start = board ? setUp(empty.value.game, board.diagram) : empty;
  if (!start.ok) throw errorAt(board!.line, start.error.message);
  return start.value;
}

/** The result of the moves and the file together. It throws if they contradict each other. */
function endOf(
  ending: Ending | null,
  { position, foul }: Replay,
): Pick<GameRecord, 'result' | 'termination'> | null {
  if (!ending) return null;
  const { winner, termination, isRough, line } = ending;
  const result = winner === 'draw' ? winner : seatOf(position, winner);
  const played = foul ? otherSide(position.turn!) : resultOnBoard(position);
  if (played === null) return { result, termination };
  if (played === result || isRough) return null;
  const describe = (said: GameRecord['result']): string =>
    said === 'draw'
      ? 'a draw'
      : `a win for ${said === seatOf(position, WHITE) ? 'White' : 'Black'}`;
  const shown = foul?.reason ?? `the board shows ${describe(played)}`;
  throw errorAt(line, `the result says ${describe(result)}, but ${shown}`);
}

function recordUnder(game: StoneGame, rules: NamedRules): GameRecord {
  const replay = new Replay(startOfGame(game, rules), game.steps);
  const { foul, setupMoves, isCut } = replay;
  const end = isCut ? null : endOf(game.ending, replay);
  const { warnings, ...moves } = replay.finish();
  const { position } = moves;

  const players = [1, 2].flatMap((seat) => {
    const name = game.names[seatOf(position, BLACK) === seat ? 0 : 1];
    return name ? [[`Player${seat}`, name] as const] : [];
  });
  const tags = {
    ...Object.fromEntries(players),
    ...(setupMoves > 0 && { SetupMoves: String(setupMoves) }),
    ...game.tags,
  };
  const played = { ...moves, result: resultOnBoard(position), termination: null, tags };
  // Where a variation has taken the main line's place, the file's ending is not that line's.
  if (position !== replay.position) return withWarnings(played, warnings);
  return withWarnings({ ...(foul ? forfeited(played, foul) : played), ...end }, warnings);
}

/** The reader's game, if it has a bearing on a board of this size. */
function gameFor(size: Size, options: ReadOptions): Game | undefined {
  const offered = givenGame(options);
  // Tic-tac-toe says nothing about a game on another board, but renju does.
  const fits = offered?.options.k === 5 || offered?.options.size === `${size.width}x${size.height}`;
  return fits ? offered : undefined;
}

/** What a file names, and for the rest what the reader was given. */
export function rulesFor(named: NamedRules, size: Size, options: ReadOptions): NamedRules {
  const given = gameFor(size, options);
  return {
    rule: named.rule ?? (given && lineRuleOf(given)),
    opening: named.opening ?? (given && openingOf(given)),
    k: named.k ?? (given?.options.k as number | undefined),
  };
}

/**
 * The record of a game. Its rule is the one that the file names, or else that of `options.game`, or
 * else the first that fits its moves and its result.
 */
export function recordOfStones(game: StoneGame, options: ReadOptions): GameRecord {
  const given = gameFor(game.size, options);
  const rules = rulesFor(game.named, game.size, options);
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
