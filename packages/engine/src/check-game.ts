import { InarowError, isWithin, requireInteger, unwrap } from './errors.js';
import type { GameType, Position } from './position.js';
import { pick, seededRandom, type Random } from './random.js';
import { readOwnRecords } from './records/parser.js';
import { writeRecord } from './records/write-record.js';
import { DRAW, PLAYING } from './rules.js';
import { quote } from './text.js';

/** What {@link checkGame} takes. */
export interface CheckOptions {
  /** The game's options, as in a spec: `size=5,k=4`. */
  readonly options?: string;
  /** How many random games to play. The default is 50. */
  readonly games?: number;
  /** Decides the random games. */
  readonly seed?: number;
  /** A game that runs longer than this is taken to be endless. The default is 2,000. */
  readonly maxMoves?: number;
}

const WRITABLE_NAME = /^[\p{L}\p{N}]+([-+:@_][\p{L}\p{N}]+)*$/u;
const RESULT_LOOKALIKE = /^(1-0|0-1)$/;
const MOVES_TRIED = 4;
/** The start of an endless game shows as much as the whole of it. */
const ENDLESS_MOVES_SHOWN = 20;

function demand(holds: boolean, rule: string): void {
  if (!holds) throw new Error(rule);
}

/** A value as its author would know it. `0`, `"0"` and `""` must not look alike. */
const shown = (value: unknown): string =>
  typeof value === 'string' ? quote(value) : Array.isArray(value) ? 'an array' : String(value);

/** Everything that the rules say about a state, as text to compare. */
function observe({ game: { rules, squares } }: Position, state: unknown): string {
  const outcome = rules.outcome(state);
  const cells = squares.flat().map((_, square) => rules.grid!.at(state, square));
  const moves = outcome === PLAYING ? [rules.turn(state), rules.legalMoves(state)] : [];
  return JSON.stringify([outcome, moves, cells, rules.details?.(state)]);
}

function checkMoves(position: Position, random: Random): void {
  const { rules, seats } = position.game;
  const isSeat = isWithin(position.turn, 1, seats);
  demand(isSeat, `turn() must give a seat from 1 to ${seats}, not ${position.turn}`);

  const state = position.copyState();
  const moves = rules.legalMoves(state);
  demand(moves.length > 0, 'legalMoves() must not be empty while outcome() is PLAYING');
  demand(moves !== rules.legalMoves(state), 'legalMoves() must return a new array');
  demand(
    moves.every((move) => Number.isInteger(move) && move >= 0),
    'a move must be a whole number from 0 up',
  );
  const names = position.legalMoves;
  const distinct = new Set(names.map((name) => name.toLowerCase()));
  demand(distinct.size === names.length, 'legal moves must have different names');
  const unwritable = names.find((name) => !WRITABLE_NAME.test(name) || RESULT_LOOKALIKE.test(name));
  demand(unwritable === undefined, `the name "${unwritable}" cannot stand in a record`);
  demand(names.includes(position.randomMove(random)), 'randomMove() must give a legal move');
}

function checkCopies(position: Position, random: Random): void {
  const { rules } = position.game;
  const original = position.copyState();
  const before = observe(position, original);
  for (let tries = 0; tries < MOVES_TRIED; tries++) {
    const move = pick(random, rules.legalMoves(original));
    const copy = rules.copy(original);
    rules.apply(copy, move);
    demand(observe(position, original) === before, 'copy() must share nothing with its original');
    const name = rules.moveName(move);
    const next = position.play(name);
    demand(next.lastMove === name, `"${name}" must be read as the move that it names`);
    demand(
      observe(position, copy) === observe(next, next.copyState()),
      'apply() must give the same state every time',
    );
  }
}

/** Moves that were legal earlier are the likeliest to be let through by mistake now. */
function checkRefusals(position: Position, seen: ReadonlySet<string>): void {
  // Otherwise the engine looks each move up among the legal ones, which is slow and cannot go wrong.
  if (!position.game.rules.whyIllegal) return;
  const legal = new Set(position.legalMoves);
  for (const name of seen) {
    if (legal.has(name)) continue;
    const played = position.tryPlay(name);
    demand(!played.ok || legal.has(played.value.lastMove!), `"${name}" must be refused`);
  }
}

function checkEvaluation(position: Position): void {
  const { rules, seats } = position.game;
  for (let seat = 1; rules.evaluate && seat <= seats; seat++) {
    const score = rules.evaluate(position.copyState(), seat);
    demand(score >= 0 && score <= 1, `evaluate() must lie between 0 and 1, not at ${score}`);
  }
}

/** Any outcome but `PLAYING` ends a game, so this comes before all other checks. */
function checkOutcome(position: Position): void {
  const { rules, seats } = position.game;
  const outcome = rules.outcome(position.copyState());
  demand(
    outcome === PLAYING || outcome === DRAW || isWithin(outcome, 1, seats),
    `outcome() must give a seat, DRAW or PLAYING, not ${shown(outcome)}`,
  );
}

function checkLooks(position: Position): void {
  const { rules, seats, squares } = position.game;
  const state = position.copyState();
  demand(!rules.draw || typeof rules.draw(state) === 'string', 'draw() must give a string');
  if (!rules.grid) return;

  demand(typeof rules.grid.at === 'function', 'the grid must have an at()');
  for (const cell of position.board.flat()) {
    if (cell === null || (cell && typeof cell === 'string') || isWithin(cell, 1, seats)) continue;
    const kinds = "a seat, a piece's name, or null for an empty square";
    throw new Error(`grid.at() must give ${kinds}, not ${shown(cell)}`);
  }
  const lines: unknown =
    position.outcome?.winner && rules.winningLines ? rules.winningLines(state) : [];
  const last = squares.flat().length - 1;
  const isLine = (line: unknown): boolean =>
    Array.isArray(line) && line.every((square) => isWithin(square, 0, last));
  demand(
    Array.isArray(lines) && lines.every(isLine),
    `winningLines() must give an array of lines, each an array of squares from 0 to ${last}`,
  );
}

function checkEnd(type: GameType, end: Position): void {
  const { winner } = end.outcome!;
  for (let at = end.previous; winner && at; at = at.previous) {
    demand(at.canWin(winner), `canWin() ruled out the winner after ${at.moves.length} moves`);
  }
  const [record] = unwrap(readOwnRecords(writeRecord({ position: end }), { games: [type] }));
  demand(
    observe(end, record!.position.copyState()) === observe(end, end.copyState()),
    'replaying the same moves from start() must give the same state',
  );
}

function playChecked(
  type: GameType,
  settings: CheckOptions,
  check: (position: Position) => void,
): void {
  const { options, games = 50, seed = 1, maxMoves = 2000 } = settings;
  requireInteger('the number of games', games, 1, Number.MAX_SAFE_INTEGER);
  const random = seededRandom(seed);
  for (let game = 0; game < games; game++) {
    let position = type.start(options);
    const seen = new Set<string>();
    try {
      check(position);
      demand(position.turn === 1, 'seat 1 must move first');
      for (let played = 0; !position.outcome; played++) {
        demand(played < maxMoves, `a game must end, but this one ran for ${maxMoves} moves`);
        checkMoves(position, random);
        checkCopies(position, random);
        checkRefusals(position, seen);
        checkEvaluation(position);
        position = position.play(pick(random, position.legalMoves));
        check(position);
        seen.add(position.lastMove!).add(pick(random, position.previous!.legalMoves));
      }
      checkEnd(type, position);
    } catch (cause) {
      const { moves } = position;
      const isLong = moves.length >= Math.max(maxMoves, ENDLESS_MOVES_SHOWN + 1);
      const listed = isLong ? [...moves.slice(0, ENDLESS_MOVES_SHOWN), '...'] : moves;
      const where = position.previous ? `after ${listed.join(' ')}` : 'at the start';
      const rule = cause instanceof Error ? cause.message : String(cause);
      throw new InarowError('bad-rules', `${position.game.spec}: ${rule} (${where})`, { cause });
    }
  }
}

/**
 * Plays seeded random games and holds the rules to everything that the engine and the bots rely
 * on. Throws a `bad-rules` error with the broken rule and the moves that show it.
 */
export function checkGame(type: GameType, settings: CheckOptions = {}): void {
  playChecked(type, settings, checkOutcome);
}

/** Also checks what the apps draw, which a library's user need not care about. */
export function checkGameForApps(type: GameType, settings: CheckOptions = {}): void {
  playChecked(type, settings, (position) => {
    checkOutcome(position);
    checkLooks(position);
  });
}
