import { mnk, ultimate, type Position } from '@inarow/engine';
import { quote } from '@inarow/engine/internal';
import { requireSquare, toCodingame } from '../squares.js';
import { splitCommand } from './command.js';
import { specialOptionsOf } from './special-options.js';
import { patienceFor, type Protocol } from './protocol.js';

/** The Ultimate that CodinGame plays, and its limits in milliseconds. */
export const CODINGAME = {
  game: 'ultimate:won=closed,tiebreak=boards',
  firstTurn: 1000,
  laterTurns: 100,
} as const;

/** A program that dies this soon, before it was told anything, could not start. */
const PROBE_TIME = 500;

function whyNotCodingame(start: Position): string | null {
  const special = specialOptionsOf(start.game);
  if (special) return `CodinGame's protocol cannot tell a bot of ${special}`;
  const isThreeByThree = start.is(mnk) && start.legalMoves.length === 9 && start.game.seats === 2;
  return isThreeByThree || start.is(ultimate)
    ? null
    : 'CodinGame is for Ultimate, and for 3x3 with two seats';
}

/** CodinGame's protocol: one process a game, told of one move at a time. */
export const codingame: Protocol = {
  setsPositions: false,
  whyUnfit: whyNotCodingame,
  whyNotSetUp: () => "CodinGame's protocol can only start from the empty board",
  launch: (text) => ({ command: splitCommand(text) }),
  greet: () => Promise.resolve(),

  async probe({ program }) {
    await program.endsWithin(PROBE_TIME);
    if (program.fault) throw program.fault;
  },

  newGame: (_, { isFirst }) => Promise.resolve(isFirst),

  spell: toCodingame,

  async move(link, turn) {
    const { program, game } = link;
    const { position, last, time, clock } = turn;
    const { moves, lastMove, legalMoves } = position;
    if (moves.length > (last?.answered.moves.length ?? 0) + 1) {
      throw new Error('a CodinGame bot can only play a game from the empty board, with no undo');
    }
    program.send(
      lastMove === null ? '-1 -1' : toCodingame(game, lastMove),
      String(legalMoves.length),
      ...legalMoves.map((move) => toCodingame(game, move)),
    );
    // The bot cannot be told of a shorter time, so it is never held to one.
    const usual = last ? CODINGAME.laterTurns : CODINGAME.firstTurn;
    const limit = Math.max(time ?? (clock ? Infinity : 0), usual);
    return program.expect('move', patienceFor(link, turn, limit), (line) => {
      const [, row, column] = /^(-?\d+) (-?\d+)(?:\s|$)/.exec(line) ?? [];
      if (row === undefined)
        throw new Error(`answered ${quote(line)} instead of a row and a column`);
      return requireSquare(game, Number(column), Number(row), line);
    });
  },
};
