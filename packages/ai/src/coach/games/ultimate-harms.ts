// What speaks against a move in Ultimate.
import type { Position, UltimateDetails } from '@inarow/engine';
import { highlight, type Highlight } from '../highlight.js';
import { handsOverWin, rivalOf } from '../turns.js';
import type { Point } from '../tutor.js';
import { spelt } from '../words.js';
import {
  blocks,
  boardOf,
  boardsOnOffer,
  freeSquaresOn,
  givesAway,
  isFreeMove,
  linesThrough,
  linesUp,
  matters,
  openLines,
  squaresOn,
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
  readonly target: number;
  readonly mover: string;
  readonly rival: string;
  /** The position after the expected reply. */
  readonly replied: Board | undefined;
}

type Finder = (played: View, better: View) => Point | undefined;

function viewOf(scene: Move): View {
  const { position, move, line, name } = scene;
  const next = position.play(move);
  return {
    ...scene,
    next,
    target: targetOf(position, move),
    mover: name(position.turn!),
    rival: name(rivalOf(position.turn!)),
    replied: line[0] === undefined ? undefined : next.play(line[0]),
  };
}

/** `sends X to the top board, where e8`, or `gives X a free move, and e8`. */
const sayReply = (view: View): string =>
  `${saySending(view)}, ${isFreeMove(view.next) ? 'and' : 'where'} ${view.line[0]}`;

/** The board of the reply, which is "it" if the rival was sent there. */
const sayBoard = ({ next, line }: View): string =>
  isFreeMove(next) ? theBoard(boardOf(next, line[0]!)) : 'it';

const drawReply = ({ next, line, rival }: View): Highlight[] => [
  ...highlight('threat', [line[0]!], `${rival}'s reply`),
  ...drawBoard(next, boardOf(next, line[0]!), 'target'),
];

const motifOf = ({ next }: View): Point['motif'] => (isFreeMove(next) ? 'free-move' : 'sending');

/** Where the better move sends the rival, and what is different there. */
const elsewhere = (better: View, there = ' instead'): string | undefined =>
  better.next.outcome
    ? undefined
    : saySending(better) + (isFreeMove(better.next) ? ' instead' : there);

const givesGame: Finder = (played, better) =>
  played.replied?.outcome?.winner === played.next.turn && tookBoard(played.replied)
    ? {
        kind: 'gives-game',
        text: `${sayReply(played)} wins ${sayBoard(played)}, and with it the game`,
        contrast: handsOverWin(better.next)
          ? undefined
          : elsewhere(better, ', where no move wins the game'),
        motif: motifOf(played),
        decides: true,
        highlights: drawReply(played),
      }
    : undefined;

/** The mover has no safe move within so many of its turns. */
const runsOut =
  (within: number): Finder =>
  (played, better) => {
    const { position, line, value, rival } = played;
    const end = value === 'loss' ? runningOut(played, position.turn!) : undefined;
    if (!end || end.turns > within) return undefined;
    return {
      kind: 'runs-out',
      text: end.turns === 1 ? `${sayReply(played)} ${end.text}` : `loses ${end.text}`,
      slight: end.turns > NEAR,
      contrast: elsewhere(better),
      motif: 'safe-moves',
      decides: true,
      highlights: [...highlight('threat', [line[0]!], `${rival}'s reply`), ...end.highlights],
    };
  };

const givesBoard: Finder = (played, better) => {
  const { next, replied, line, name } = played;
  if (!replied || replied.outcome || !tookBoard(replied)) return undefined;
  const [board, offered] = [boardOf(next, line[0]!), boardsOnOffer(better.next)];
  if (!matters(next, board) || (offered.includes(board) && better.move !== played.move))
    return undefined;
  const stake = stakeOf(replied, name);
  const there =
    offered.length === 0
      ? ', where no move wins a board'
      : matters(better.next, better.target)
        ? undefined
        : ', which no longer matters';
  return {
    kind: 'gives-board',
    text: `${sayReply(played)} wins ${sayBoard(played)}${stake.text}`,
    contrast: elsewhere(better, there),
    motif: stake.highlights.length > 0 ? 'key-board' : motifOf(played),
    highlights: [...drawReply(played), ...stake.highlights],
  };
};

const frees: Finder = ({ next, target, rival }, better) => {
  if (next.details.playableBoards.length < 2 || better.next.details.forcedBoard === null)
    return undefined;
  const state = freeSquaresOn(next, target).length === 0 ? 'full' : 'already won';
  return {
    kind: 'frees',
    text: `gives ${rival} a free move, as ${theBoard(target)} is ${state}`,
    contrast: elsewhere(better),
    motif: 'free-move',
    highlights: drawBoard(next, target, 'unsafe'),
  };
};

const allowsPoison: Finder = (played, better) => {
  const { replied, name } = played;
  const poison = replied && poisonOf(replied, name);
  if (!poison || (better.replied && poisonOf(better.replied, name))) return undefined;
  return {
    kind: 'allows-poison',
    text: `lets ${played.rival} play ${played.line[0]}, which ${poison.text}`,
    contrast: elsewhere(better),
    motif: 'key-board',
    highlights: [...drawReply(played).slice(0, 1), ...poison.highlights],
  };
};

const isSqueezed = ({ replied }: View): boolean =>
  replied !== undefined &&
  !replied.outcome &&
  replied.legalMoves.every((move) => givesAway(replied.play(move)));

const squeezed: Finder = (played, better) =>
  isSqueezed(played) && !isSqueezed(better)
    ? {
        kind: 'squeezed',
        text: `${sayReply(played)} leaves ${played.mover} only moves that give away a board or a free move`,
        contrast: elsewhere(better),
        motif: 'safe-moves',
        highlights: [
          ...drawReply(played).slice(0, 1),
          ...highlight('unsafe', played.replied!.legalMoves, 'gives away a board or a free move'),
        ],
      }
    : undefined;

/** The reply does something in a board that matters, and the reply to the better move does not. */
const allows =
  (
    kind: string,
    does: (replied: Board) => boolean,
    say: (view: View) => string,
    none: string,
  ): Finder =>
  (played, better) => {
    const holds = ({ next, replied, line }: View): boolean =>
      replied !== undefined && does(replied) && matters(next, boardOf(next, line[0]!));
    if (!holds(played) || holds(better)) return undefined;
    const { next } = better;
    const isNone = !next.legalMoves.some((move) => does(next.play(move)));
    return {
      kind,
      text: `${sayReply(played)} ${say(played)}`,
      contrast: elsewhere(better, isNone ? `, where ${played.rival} ${none}` : undefined),
      motif: 'sending',
      highlights: drawReply(played),
    };
  };

const wastes: Finder = ({ position, move, next }, better) => {
  const [board, other] = [boardOf(position, move), boardOf(position, better.move)];
  if (matters(position, board) || !matters(position, other)) return undefined;
  return {
    kind: 'wastes',
    text: `spends a free move on ${theBoard(board)}, which no longer matters`,
    contrast: `plays in ${theBoard(other)}, which is still in play`,
    motif: 'free-move',
    highlights: drawBoard(next, board, 'line'),
  };
};

/** The reply sends the mover where its next mark can win nothing. */
const sentIdle: Finder = (played, better) => {
  const idleBoard = ({ replied }: View): number | null => {
    const board = replied?.details.forcedBoard ?? null;
    return board === null || matters(replied!, board) ? null : board;
  };
  const board = idleBoard(played);
  if (board === null || !better.replied || idleBoard(better) !== null) return undefined;
  // That the better move does the same to the rival is the plainer reason.
  if (!isFreeMove(better.next) && !matters(better.next, better.target)) return undefined;
  return {
    kind: 'sent-idle',
    text: `${sayReply(played)} ${sayWaste(played.replied!, played.name)}`,
    contrast: elsewhere(better),
    motif: 'sending',
    highlights: [...drawReply(played).slice(0, 1), ...drawBoard(played.replied!, board, 'line')],
  };
};

const costsBoard: Finder = (played, better) => {
  const { next, rival } = played;
  const ahead = boardAhead(played, next.turn!);
  if (!ahead || better.line.length < ahead.line.length || boardAhead(better, next.turn!))
    return undefined;
  return {
    kind: 'costs-board',
    text: `lets ${rival} win ${theBoard(ahead.board)} in the expected play, ${ahead.line.join(' ')}`,
    contrast: elsewhere(better),
    motif: 'sending',
    slight: true,
    highlights: [
      ...highlight('line', ahead.line, 'the expected play'),
      ...drawBoard(next, ahead.board, 'target'),
    ],
  };
};

/** A count must be this many times another to be worth a sentence. */
const CLEARLY_MORE = 1.5;

/** Both moves send the rival to a board, and by some count the better one's is poorer. */
const sendsRicher =
  (count: (view: View) => number, say: (count: number, view: View) => string): Finder =>
  (played, better) => {
    if ([played, better].some(({ next }) => next.outcome || isFreeMove(next))) return undefined;
    if (!matters(played.next, played.target)) return undefined;
    const [own, other] = [count(played), count(better)];
    if (own < other * CLEARLY_MORE || own === other) return undefined;
    return {
      kind: 'sends-richer',
      text: `${saySending(played)}, ${say(own, played)}`,
      contrast: `${saySending(better)}, with ${other > 0 ? `only ${spelt(other)}` : 'none'}`,
      motif: 'sending',
      slight: true,
      highlights: [
        ...drawBoard(played.next, played.target, 'target'),
        ...drawBoard(played.next, better.target, 'line'),
      ],
    };
  };

const plural = (count: number, noun: string): string =>
  `${spelt(count)} ${noun}${count === 1 ? '' : 's'}`;

const weakerSquare: Finder = ({ position, move, next }, better) => {
  const board = boardOf(position, move);
  if (board !== boardOf(position, better.move) || !matters(position, board)) return undefined;
  const [own, other] = [move, better.move].map((square) =>
    linesThrough(position, position.turn!, square),
  ) as [number, number];
  if (own >= other) return undefined;
  return {
    kind: 'weaker-square',
    text: `lies on ${plural(own, 'open line')} of ${theBoard(board)}`,
    contrast: `lies on ${spelt(other)}`,
    motif: 'key-board',
    slight: true,
    highlights: drawBoard(next, board, 'line'),
  };
};

/** With a free move, the better one plays in a board that is on more lines of boards. */
const weakerBoard: Finder = ({ position, move, next, mover }, better) => {
  const [board, other] = [boardOf(position, move), boardOf(position, better.move)];
  const [own, others] = [board, other].map((at) => openLines(position, position.turn!, at)) as [
    number,
    number,
  ];
  if (own >= others || !matters(position, other)) return undefined;
  return {
    kind: 'weaker-board',
    text: `plays in ${theBoard(board)}, with ${plural(own, 'line')} of boards through it open to ${mover}`,
    contrast: `plays in ${theBoard(other)}, with ${spelt(others)}`,
    motif: 'key-board',
    slight: true,
    highlights: [...drawBoard(next, other, 'target'), ...drawBoard(next, board, 'line')],
  };
};

/** The search wants one square for both seats, and the move lets the rival reach it. */
const leavesSquare: Finder = (played, better) =>
  played.line[0] === better.move
    ? {
        kind: 'leaves-square',
        text: `${sayReply(played)} is the best square for both`,
        contrast: 'takes that square first',
        motif: motifOf(played),
        slight: true,
        highlights: drawReply(played),
      }
    : undefined;

const FINDERS: readonly Finder[] = [
  givesGame,
  runsOut(NEAR),
  givesBoard,
  frees,
  allowsPoison,
  squeezed,
  wastes,
  allows(
    'lets-block',
    blocks,
    (view) => `blocks ${view.mover}'s threat to win ${sayBoard(view)}`,
    'can stop no threat',
  ),
  allows(
    'lets-line-up',
    linesUp,
    (view) => `makes two in a line and threatens to win ${sayBoard(view)}`,
    'has no new threat',
  ),
  sentIdle,
  runsOut(Infinity),
  costsBoard,
  weakerBoard,
  leavesSquare,
  sendsRicher(
    ({ next, target }) => openLines(next, next.turn!, target),
    (count, { rival }) => `with ${plural(count, 'line')} of boards through it open to ${rival}`,
  ),
  sendsRicher(
    ({ next }) => next.legalMoves.filter((move) => !givesAway(next.play(move))).length,
    (count) =>
      `with ${plural(count, 'move')} that ${count === 1 ? 'gives' : 'give'} away no board or free move`,
  ),
  weakerSquare,
  sendsRicher(
    ({ next, target }) =>
      squaresOn(next, target).filter((square) => next.at(square) === next.turn).length,
    (count, { rival }) => `with ${plural(count, 'mark')} of ${rival}'s to build on`,
  ),
];

export function harmOf(played: Move, better: Move): Point | undefined {
  const views = [viewOf(played), viewOf(better)] as const;
  if (views[0].next.outcome) return undefined;
  for (const find of FINDERS) {
    const harm = find(...views);
    if (harm) return harm;
  }
  return undefined;
}
