/**
 * Rules, positions, notation and records for k in a row, Ultimate tic-tac-toe and Quarto.
 *
 * @packageDocumentation
 */
export { checkGame, type CheckOptions } from './check-game.js';
export { defineGame, type GameDefinition } from './define-game.js';
export { InarowError, type ErrorCode, type Result } from './errors.js';
export type { Game, Square } from './game.js';
export type { ForbiddenPoint, MnkDetails } from './games/mnk/details.js';
export { mnk } from './games/mnk/mnk.js';
export type { OpeningStep } from './games/mnk/opening.js';
export { quarto, type QuartoDetails } from './games/quarto/quarto.js';
export { ultimate, type UltimateDetails } from './games/ultimate/ultimate.js';
export {
  newGame,
  tryNewGame,
  type DetailsOf,
  type KnownGames,
  type NewGameOptions,
} from './new-game.js';
export { perft } from './perft.js';
export {
  playGame,
  PlayerError,
  type MoveEvent,
  type MoveRequest,
  type Player,
  type PlayOptions,
  type Spectator,
} from './play-game.js';
export type { GameType, Outcome, Position } from './position.js';
export { printMoves } from './print-moves.js';
export { seededRandom, type Random } from './random.js';
export { playMoves } from './syntax/move-list.js';
export { readRecords, streamRecords } from './formats/read-records.js';
export { writePsq } from './formats/write-psq.js';
export { writeSgf } from './formats/write-sgf.js';
export { AmbiguityError } from './records/record.js';
export type {
  Comment,
  GameRecord,
  GameResult,
  ReadOptionName,
  ReadOptions,
  ReadWarning,
  RecordInput,
} from './records/record.js';
export { writeRecord } from './records/write-record.js';
export { DRAW, PLAYING, type Cell, type Grid, type Rules, type Seat } from './rules.js';
export type { MoveMark, MoveNode } from './tree/tree.js';
export type { Option, Options, OptionValues } from './spec.js';

/**
 * How the built `@inarow/ai` reaches `./internal`, so that a page's import map needs one name for each
 * package. The types leave it out.
 *
 * @internal
 */
export * as _internal from './internal.js';
