import type { Position, QuartoDetails, Seat } from '@inarow/engine';
import { attributesOf } from '@inarow/engine/internal';
import { highest } from '../../search/highest.js';
import { handsOverWin, playLine, rivalOf, winningTurn, winningTurnFrom } from '../turns.js';
import type { Threat } from '../tutor.js';

type Board = Position<QuartoDetails>;

/** Four squares, and what their pieces would share. */
export interface Four {
  readonly squares: readonly string[];
  readonly shared: readonly string[];
}

const CALL = 'quarto';

export const fourOf = ({ winningLines, details }: Board): Four => ({
  squares: winningLines[0]!,
  shared: details.shared[0]!,
});

/** Where the piece in hand wins, and with what. */
export function winWithPiece(position: Board): { square: string; four: Four } | undefined {
  const line = winningTurn(position);
  if (line.length === 0 || line[0] === CALL) return undefined;
  return { square: line[0]!, four: fourOf(playLine(position, line)) };
}

export const isToGive = ({ outcome, details }: Board): boolean =>
  !outcome && details.inHand === null;

export const losingPieces = (position: Board): string[] =>
  position.details.tray.filter((piece) => handsOverWin(position.play(piece)));

/** Each line that one of these pieces would complete, with every attribute that would do it. */
function foursOpenTo(position: Board, pieces: readonly string[]): Four[] {
  const fours = new Map<string, Four>();
  for (const given of pieces.map((piece) => position.play(piece))) {
    for (const square of given.legalMoves) {
      const { winningLines, details } = playLine(given, winningTurnFrom(given, square));
      winningLines.forEach((squares, line) => {
        const earlier = fours.get(squares.join())?.shared ?? [];
        const shared = [...new Set([...earlier, ...details.shared[line]!])];
        fours.set(squares.join(), { squares, shared });
      });
    }
  }
  return [...fours.values()];
}

/** A few lines that between them account for all these losing pieces, the widest danger first. */
export function foursCovering(position: Board, losing: readonly string[]): Four[] {
  const open = foursOpenTo(position, losing);
  const fits = (piece: string, { shared }: Four): boolean =>
    attributesOf(piece).some((word) => shared.includes(word));
  const fours: Four[] = [];
  for (let left = losing; left.length > 0;) {
    const widest = highest(open, (four) => left.filter((piece) => fits(piece, four)).length);
    fours.push(widest);
    left = left.filter((piece) => !fits(piece, widest));
  }
  return fours;
}

export const hasNoSafePiece = (position: Board): boolean =>
  isToGive(position) &&
  !position.legalMoves.includes(CALL) &&
  position.details.tray.every((piece) => winWithPiece(position.play(piece)));

/** Wherever the piece in hand goes, every piece left to give then wins. */
export const isCornered = (position: Board): boolean =>
  !position.outcome &&
  !isToGive(position) &&
  position.legalMoves.every((square) => hasNoSafePiece(position.play(square)));

export function threats(position: Board): Threat[] {
  const seat = position.turn!;
  const wins = position.legalMoves.filter((move) => winningTurnFrom(position, move).length > 0);
  const losing = isToGive(position) ? losingPieces(position) : [];
  return [
    ...wins.map((move): Threat => ({ move, seat, kind: 'wins' })),
    ...losing.map((move): Threat => ({ move, seat: rivalOf(seat), kind: 'loses' })),
  ];
}

/** The pieces that the seat to move can give without losing at once, or null if it is not to give. */
export function safePieces(position: Board): string[] | null {
  if (!isToGive(position) || position.legalMoves.includes(CALL)) return null;
  const losing = losingPieces(position);
  return position.details.tray.filter((piece) => !losing.includes(piece));
}

/** How a seat's safe pieces dwindle in a line of play, up to the turn at which there are none. */
export interface Countdown {
  /** The safe pieces at each of its turns. */
  readonly safe: readonly (readonly string[])[];
  /** The position in which it has none to give. */
  readonly end: Board;
}

/** Undefined unless `loser` runs out in the line. */
export function countdownIn(
  start: Board,
  line: readonly string[],
  loser: Seat,
): Countdown | undefined {
  const safe = [];
  let end = start;
  for (const move of line) {
    end = end.play(move);
    const pieces = safePieces(end);
    if (pieces && end.turn === loser) safe.push(pieces);
    if (pieces?.length === 0) return end.turn === loser ? { safe, end } : undefined;
  }
  return undefined;
}
