import type { Game, Position, QuartoDetails } from '@inarow/engine';
import { attributesOf, listOf } from '@inarow/engine/internal';
import { highest } from '../../search/highest.js';
import {
  firstTurn,
  handsOverWin,
  playLine,
  rivalOf,
  winningTurn,
  winningTurnFrom,
} from '../turns.js';
import type { Mistake, PurposeWords, Scene, Threat, Tutor } from '../tutor.js';
import { whereIs } from '../words.js';

type Board = Position<QuartoDetails>;

/** Four squares, and what their pieces would share. */
interface Four {
  readonly squares: readonly string[];
  readonly shared: readonly string[];
}

export type QuartoPurpose =
  | { kind: 'corners' }
  /** The `losing` pieces are those that have any of the attributes of any of the `fours`. */
  | { kind: 'gives-safely'; losing: number; fours: readonly Four[]; slight: true }
  | { kind: 'keeps-a-piece'; risky: number; slight: true };

export type QuartoFault =
  | { kind: 'gives-win'; square: string; four: Four }
  | { kind: 'no-safe-piece'; piece: string; square: string; four: Four }
  /** After `line`, which ends with a piece given to the mover, the mover is cornered. */
  | { kind: 'cornered'; line: readonly string[] }
  /** The loss is proven, and after `line` the mover has no safe piece to give. */
  | { kind: 'runs-out'; line: readonly string[] };

const CALL = 'quarto';
/** A beginner can follow three turns. */
const LONGEST_TOLD_LINE = 7;

const fourOf = ({ winningLines, details }: Board): Four => ({
  squares: winningLines[0]!,
  shared: details.shared[0]!,
});

/** Where the piece in hand wins, and with what. */
function winWithPiece(position: Board): { square: string; four: Four } | undefined {
  const line = winningTurn(position);
  if (line.length === 0 || line[0] === CALL) return undefined;
  return { square: line[0]!, four: fourOf(playLine(position, line)) };
}

const isToGive = ({ outcome, details }: Board): boolean => !outcome && details.inHand === null;

const losingPieces = (position: Board): string[] =>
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
function foursCovering(position: Board, losing: readonly string[]): Four[] {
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

const hasNoSafePiece = (position: Board): boolean =>
  isToGive(position) &&
  !position.legalMoves.includes(CALL) &&
  position.details.tray.every((piece) => winWithPiece(position.play(piece)));

/** Wherever the piece in hand goes, every piece left to give then wins. */
const isCornered = (position: Board): boolean =>
  !position.outcome &&
  !isToGive(position) &&
  position.legalMoves.every((square) => hasNoSafePiece(position.play(square)));

function threats(position: Board): Threat[] {
  const seat = position.turn!;
  const wins = position.legalMoves.filter((move) => winningTurnFrom(position, move).length > 0);
  const losing = isToGive(position) ? losingPieces(position) : [];
  return [
    ...wins.map((move): Threat => ({ move, seat, kind: 'wins' })),
    ...losing.map((move): Threat => ({ move, seat: rivalOf(seat), kind: 'loses' })),
  ];
}

function purposeOf(position: Board, move: string): QuartoPurpose | undefined {
  const next = position.play(move);
  if (isCornered(next)) return { kind: 'corners' };
  if (isToGive(position)) {
    const losing = losingPieces(position);
    if (losing.length === 0 || losing.includes(move)) return undefined;
    const fours = foursCovering(position, losing);
    return { kind: 'gives-safely', losing: losing.length, fours, slight: true };
  }
  const risky = position.legalMoves.filter((square) => hasNoSafePiece(position.play(square)));
  if (risky.length === 0 || risky.includes(move)) return undefined;
  return { kind: 'keeps-a-piece', risky: risky.length, slight: true };
}

function faultOf(mistake: Mistake<QuartoDetails>): QuartoFault | undefined {
  const { position, move, refutation, after } = mistake;
  const next = position.play(move);
  if (next.outcome) return undefined;
  if (hasNoSafePiece(next)) {
    const piece = refutation[0] ?? next.details.tray[0]!;
    return { kind: 'no-safe-piece', piece, ...winWithPiece(next.play(piece))! };
  }
  if (!isToGive(next)) {
    const win = winWithPiece(next);
    if (win) return { kind: 'gives-win', ...win };
    const line = firstTurn(next, refutation);
    if (line.length === 2 && isCornered(playLine(next, line))) return { kind: 'cornered', line };
  }
  const line = refutation
    .slice(0, after.value === 'loss' ? LONGEST_TOLD_LINE : 0)
    .map((_, at) => refutation.slice(0, at + 1))
    .find((moves) => {
      const reached = playLine(next, moves);
      return reached.turn === position.turn && hasNoSafePiece(reached);
    });
  return line && { kind: 'runs-out', line };
}

/** A block's squares run clockwise, so its first and third are opposite corners. */
function whereAre({ squares }: Four, game: Game): string {
  const isBlock = new Set(squares.map((square) => square[0])).size === 2;
  return isBlock ? `in the block from ${squares[0]} to ${squares[2]}` : whereIs(squares, game);
}

const sayFour = (four: Four, game: Game): string =>
  `four ${four.shared.join(', ')} pieces ${whereAre(four, game)}`;

function sayPurpose(
  purpose: QuartoPurpose,
  { position, name }: Scene<QuartoDetails>,
): PurposeWords {
  const [mover, rival] = [name(position.turn!), name(rivalOf(position.turn!))];
  switch (purpose.kind) {
    case 'corners':
      return {
        idea: `There is a piece that leaves ${rival} nothing safe to give back, wherever it is placed.`,
        effect: `leaves ${rival} only pieces to give that let ${mover} win, wherever it is placed`,
      };
    case 'gives-safely': {
      const { losing, fours } = purpose;
      const pieces = `${losing} of the ${position.details.tray.length} pieces`;
      const dangers = fours.map(
        (four) =>
          `any ${listOf(four.shared, 'or')} piece completes four ${whereAre(four, position.game)}`,
      );
      return {
        idea: `${pieces} would let ${rival} win at once: ${dangers.join(', and ')}.`,
        effect: `completes no line, wherever ${rival} places it`,
      };
    }
    case 'keeps-a-piece':
      return {
        idea: `Think of what you will give next: ${purpose.risky} of the ${position.legalMoves.length} squares would leave no safe piece.`,
        effect: 'keeps a safe piece to give',
      };
  }
}

function sayFault(fault: QuartoFault, { position, move, name }: Scene<QuartoDetails>): string {
  const [mover, rival] = [name(position.turn!), name(rivalOf(position.turn!))];
  const stuck = `${mover} has no safe piece left to give`;
  switch (fault.kind) {
    case 'gives-win':
      return `${move} completes ${sayFour(fault.four, position.game)} when ${rival} places it on ${fault.square}`;
    case 'no-safe-piece':
      return `${move} leaves no safe piece to give: ${fault.piece}, for one, completes ${sayFour(fault.four, position.game)}`;
    case 'cornered':
      return `${rival} can place ${move} on ${fault.line[0]} and give ${fault.line[1]}: wherever that goes, ${stuck}`;
    case 'runs-out':
      return `${move} lets ${rival} force a win: after ${fault.line.join(' ')}, for example, ${stuck}`;
  }
}

/** Names the attribute of a piece that the fewest pieces left have. */
function sayWhere({ position, move }: Scene<QuartoDetails>): string | undefined {
  const { tray } = position.details;
  if (!tray.includes(move)) return undefined;
  const count = (word: string): number =>
    tray.filter((piece) => attributesOf(piece).includes(word)).length;
  return `Look among the ${attributesOf(move).sort((a, b) => count(a) - count(b))[0]} pieces.`;
}

export const quartoTutor: Tutor<QuartoDetails, QuartoPurpose, QuartoFault> = {
  hasMarks: false,
  threats,
  purposeOf,
  faultOf,
  sayPurpose,
  sayFault,
  sayWhere,
  sayWin: (end) => sayFour(fourOf(end), end.game),
  puzzleKit: () => import('./quarto-puzzles.js'),
};
