// What speaks for a move in Ultimate.
import type { Position, UltimateDetails } from '@inarow/engine';
import { highlight } from '../highlight.js';
import { handsOverWin, rivalOf } from '../turns.js';
import type { Merit } from '../tutor.js';
import {
  blocks,
  boardOf,
  boardsOnOffer,
  givesAway,
  isFreeMove,
  keyBoards,
  linesUp,
  matters,
  takingSquares,
  targetOf,
  tookBoard,
} from './ultimate-facts.js';
import {
  boardAhead,
  drawBoard,
  NEAR,
  poisonOf,
  runningOut,
  saySending,
  sayWaste,
  stakeOf,
  theBoard,
  type Move,
} from './ultimate-words.js';

type Board = Position<UltimateDetails>;

/** A move with what every finder asks of it. */
interface View extends Move {
  readonly next: Board;
  readonly board: number;
  readonly mover: string;
  readonly rival: string;
  /** The move that it is contrasted with. */
  readonly other: Move | undefined;
}

type Finder = (view: View) => Merit | undefined;

/** The rival has no safe move soon, or with `isFar` only later. */
const outlasts =
  (isFar: boolean): Finder =>
  (view) => {
    const { position, value, rival, other } = view;
    const end = runningOut(value === 'win' ? view : { ...view, line: [] }, rivalOf(position.turn!));
    if (!end || end.turns > NEAR !== isFar) return undefined;
    return {
      kind: 'outlasts',
      text: end.turns === 1 ? `${saySending(view)} and wins: that ${end.text}` : `wins ${end.text}`,
      slight: end.turns > NEAR,
      idea: `${rival} can be made to run out of safe moves.`,
      contrast: other && saySending(other),
      motif: 'safe-moves',
      decides: true,
      clues: keyBoards(position, position.turn!).flatMap((key) =>
        drawBoard(position, key, 'target'),
      ),
      highlights: end.highlights,
    };
  };

const takes: Finder = ({ position, next, board, mover, name, other }) => {
  if (!tookBoard(next) || !matters(position, board)) return undefined;
  const [stake, clues] = [stakeOf(next, name), drawBoard(position, board, 'target')];
  return {
    kind: 'takes',
    text: `wins ${theBoard(board)}${stake.text}`,
    idea: `${mover} can win ${theBoard(board)}.`,
    contrast: other && (tookBoard(position.play(other.move)) ? undefined : 'wins no board'),
    motif: 'key-board',
    presses: true,
    clues,
    highlights: [...drawBoard(next, board, 'target'), ...stake.highlights],
  };
};

const poisons: Finder = ({ position, next, board, mover, name }) => {
  const poison = poisonOf(next, name);
  return (
    poison && {
      kind: 'poisons',
      ...poison,
      idea: `${mover} can threaten ${theBoard(board)}, which decides a line.`,
      motif: 'key-board',
      presses: true,
      clues: drawBoard(position, board, 'target'),
    }
  );
};

const saves: Finder = ({ position, next, board, rival, other }) => {
  if (!blocks(next) || !matters(position, board)) return undefined;
  const isKey = keyBoards(position, next.turn!).includes(board);
  const clues = drawBoard(position, board, 'target');
  return {
    kind: 'saves',
    text: `blocks ${rival}'s line in ${theBoard(board)}${isKey ? ', which decides the game' : ''}`,
    idea: `${rival} threatens to win ${theBoard(board)}.`,
    contrast:
      other && takingSquares(position.play(other.move), next.turn!, board).length > 0
        ? 'leaves that threat standing'
        : undefined,
    motif: isKey ? 'key-board' : 'defence',
    clues,
    highlights: clues,
  };
};

const replies = (next: Board): Board[] => next.legalMoves.map((reply) => next.play(reply));

/** Whatever the rival plays where it is sent, it gives something away. */
const squeezes: Finder = (view) => {
  const { position, move, next, mover, rival, other } = view;
  if (isFreeMove(next) || boardsOnOffer(next).length > 0 || !replies(next).every(givesAway))
    return undefined;
  const prize = replies(next).every(isFreeMove) ? 'a free move' : 'a board or a free move';
  return {
    kind: 'squeezes',
    text: `${saySending(view)}, where every move gives ${mover} ${prize}`,
    idea: `${rival} can be sent where every move gives ${mover} ${prize}.`,
    contrast: other && `${saySending(other)} instead`,
    motif: prize === 'a free move' ? 'free-move' : 'sending',
    highlights: drawBoard(next, targetOf(position, move), 'unsafe'),
  };
};

const sendsIdle: Finder = (view) => {
  const { position, move, next, rival, name, other } = view;
  const target = targetOf(position, move);
  if (isFreeMove(next) || matters(next, target)) return undefined;
  const otherNext = other && position.play(other.move);
  const isLive =
    otherNext && !isFreeMove(otherNext) && matters(otherNext, targetOf(position, other.move));
  return {
    kind: 'sends-idle',
    text: sayWaste(next, name),
    idea: `${rival} can be sent to a board that no longer matters.`,
    contrast: other && saySending(other) + (isLive ? ', which is still in play' : ''),
    motif: 'sending',
    highlights: drawBoard(next, target, 'line'),
  };
};

const linesUpTwo: Finder = ({ position, next, board, mover }) =>
  linesUp(next) && matters(position, board)
    ? {
        kind: 'lines-up',
        text: `threatens to win ${theBoard(board)}`,
        idea: `${mover} can line up two marks in ${theBoard(board)}.`,
        contrast: 'makes no new threat',
        motif: 'key-board',
        presses: true,
        clues: drawBoard(position, board, 'target'),
        highlights: highlight(
          'target',
          takingSquares(next, position.turn!, board),
          `would win ${theBoard(board)}`,
        ),
      }
    : undefined;

/** Some moves let the rival have a prize at once, and this one does not. */
const withholds =
  (prize: string, isRisky: (next: Board) => boolean): Finder =>
  (view) => {
    const { position, move, next, rival } = view;
    const risky = position.legalMoves.filter((move) => isRisky(position.play(move)));
    if (risky.length === 0 || isRisky(next)) return undefined;
    const moves = `${risky.length} of the ${position.legalMoves.length} moves`;
    return {
      kind: `withholds ${prize}`,
      text: `${saySending(view)}, and gives away ${prize === 'the game' ? 'no win' : prize.replace(/^a/, 'no')}`,
      idea: `Mind where you send ${rival}: ${moves} would give away ${prize}.`,
      motif: 'sending',
      slight: true,
      clues: highlight('unsafe', risky, `gives away ${prize}`),
      highlights: drawBoard(next, targetOf(position, move), 'line'),
    };
  };

const gainsFreeMove: Finder = (view) => {
  const {
    next,
    line: [reply],
    mover,
    other,
  } = view;
  if (reply === undefined || isFreeMove(next) || !isFreeMove(next.play(reply))) return undefined;
  return {
    kind: 'gains-free-move',
    text: `${saySending(view)}, where the best reply, ${reply}, gives ${mover} a free move`,
    idea: `${mover} can play for a free move.`,
    contrast: other && 'misses that',
    motif: 'free-move',
    highlights: highlight('unsafe', [reply], 'gives a free move'),
  };
};

const gainsBoard: Finder = (view) => {
  const { position, next, mover } = view;
  const ahead = boardAhead(view, position.turn!);
  return (
    ahead && {
      kind: 'gains-board',
      text: `gains ${theBoard(ahead.board)} in the expected play, ${ahead.line.join(' ')}`,
      idea: `${mover} can play for ${theBoard(ahead.board)}.`,
      motif: 'sending',
      slight: true,
      clues: drawBoard(position, ahead.board, 'target'),
      highlights: drawBoard(next, ahead.board, 'target'),
    }
  );
};

const FINDERS: readonly Finder[] = [
  outlasts(false),
  takes,
  poisons,
  saves,
  squeezes,
  sendsIdle,
  linesUpTwo,
  gainsFreeMove,
  outlasts(true),
  withholds('the game', handsOverWin),
  gainsBoard,
  withholds('a board', (next) => boardsOnOffer(next).length > 0),
  withholds('a free move', isFreeMove),
];

export function meritsOf(scene: Move, otherMove?: string): Merit[] {
  const { position, move, name } = scene;
  const next = position.play(move);
  if (next.outcome) return [];
  const [mover, rival] = [name(position.turn!), name(next.turn!)];
  const isOpen = otherMove !== undefined && !position.play(otherMove).outcome;
  const other = isOpen ? { ...scene, move: otherMove } : undefined;
  const view = { ...scene, next, board: boardOf(position, move), mover, rival, other };
  return FINDERS.flatMap((find) => find(view) ?? []);
}
