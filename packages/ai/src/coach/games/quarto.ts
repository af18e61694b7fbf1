import { playMoves, type Game, type QuartoDetails } from '@inarow/engine';
import { attributesOf, listOf } from '@inarow/engine/internal';
import { highest } from '../../search/highest.js';
import { highlight, type Highlight } from '../highlight.js';
import { firstTurn, playLine, rivalOf } from '../turns.js';
import type { Merit, Point, Scene, Tutor } from '../tutor.js';
import { whereIs } from '../words.js';
import {
  countdownIn,
  fourOf,
  foursCovering,
  hasNoSafePiece,
  isCornered,
  isToGive,
  losingPieces,
  safePieces,
  winWithPiece,
  type Countdown,
  type Four,
} from './quarto-facts.js';

type Move = Scene<QuartoDetails>;

const motif = 'safe-pieces';

/** A block's squares run clockwise, so its first and third are opposite corners. */
function whereAre({ squares }: Four, game: Game): string {
  const isBlock = new Set(squares.map((square) => square[0])).size === 2;
  return isBlock ? `in the block from ${squares[0]} to ${squares[2]}` : whereIs(squares, game);
}

const sayFour = (four: Four, game: Game): string =>
  `four ${four.shared.join(', ')} pieces ${whereAre(four, game)}`;

const saySafe = (count: number): string => `${count || 'no'} safe piece${count > 1 ? 's' : ''}`;

const drawFours = (fours: readonly Four[]): Highlight[] =>
  fours.flatMap(({ squares, shared }) =>
    highlight('line', squares, `a line for any ${listOf(shared, 'or')} piece`),
  );

/** A few attributes, each of which completes a line, and one of which every piece left has. */
function fatalWords(end: Countdown['end']): string[] {
  const shared = foursCovering(end, end.details.tray).flatMap((four) => four.shared);
  const words = [];
  for (let left = end.details.tray.map(attributesOf); left.length > 0;) {
    const word = highest(shared, (each) => left.filter((piece) => piece.includes(each)).length);
    words.push(word);
    left = left.filter((piece) => !piece.includes(word));
  }
  return words;
}

/** `in best play Ada has 4, then 2, then none, as any tall or black piece wins`. */
function sayCountdown({ safe, end }: Countdown, { name }: Move): string {
  const counts = safe.slice(0, -1).map(({ length }) => `${length}, then `);
  return `in best play ${name(end.turn!)} has ${counts.join('')}none, as any ${listOf(fatalWords(end), 'or')} piece wins`;
}

/** The pieces that are safe at the first count, and the lines that leave none in the end. */
const drawCountdown = ({ safe: [first], end }: Countdown): Highlight[] => [
  ...highlight('safe', first!, 'a safe piece at the first count'),
  ...drawFours(foursCovering(end, end.details.tray)),
];

/** The square on which the piece that a move gives is expected to go, if it gives one. */
const placingOf = ({ position, line }: Move): string[] =>
  isToGive(position) ? line.slice(0, 1) : [];

/** The safe pieces that a move leaves, and that another does. A piece goes where this one would. */
const countsAfter = (scene: Move, other: string): (number | undefined)[] =>
  [scene.move, other].map((first) => {
    const reached = playMoves(scene.position, [first, ...placingOf(scene)]);
    return reached.ok ? safePieces(reached.value)?.length : undefined;
  });

/** How many safe pieces another move leaves, if not as many. */
function sayCountAfter(scene: Move, other = scene.move): string | undefined {
  const [[own, others], [square]] = [countsAfter(scene, other), placingOf(scene)];
  if (own === undefined || others === undefined || own === others) return undefined;
  return `leaves ${saySafe(others)}${square ? ` when placed on ${square}` : ''}`;
}

/** A draw may leave fewer pieces at first. What sets it apart then is that they never run out. */
function sayBetterCount(played: Move, better: Move): string | undefined {
  const [own = 0, others = 0] = countsAfter(played, better.move);
  // After a gift the count is the rival's, and fewer is the point.
  const isClear = isToGive(played.position) ? others !== own : others > own;
  const isLasting = better.value === 'draw' && !isClear;
  return isLasting ? 'leaves a safe piece at every turn' : sayCountAfter(played, better.move);
}

function giftMerits({ position, move, name }: Move): Merit[] {
  const [mover, rival] = [name(position.turn!), name(rivalOf(position.turn!))];
  const losing = losingPieces(position);
  const merits: Merit[] = [];
  if (isCornered(position.play(move))) {
    merits.push({
      kind: 'corners',
      idea: `There is a piece that leaves ${rival} nothing safe to give back, wherever it is placed.`,
      text: `leaves ${rival} only pieces to give that let ${mover} win, wherever it is placed`,
      motif,
    });
  }
  if (losing.length === 0 || losing.includes(move)) return merits;
  const fours = foursCovering(position, losing);
  const dangers = fours.map(
    (four) =>
      `any ${listOf(four.shared, 'or')} piece completes four ${whereAre(four, position.game)}`,
  );
  const pieces = `${losing.length} of the ${position.details.tray.length} pieces`;
  return [
    ...merits,
    {
      kind: 'gives-safely',
      idea: `${pieces} would let ${rival} win at once: ${dangers.join(', and ')}.`,
      text: `completes no line, wherever ${rival} places it`,
      slight: true,
      clues: [...drawFours(fours), ...highlight('unsafe', losing, `a win for ${rival}`)],
    },
  ];
}

function placementMerits({ position, move }: Move): Merit[] {
  const safe = safePieces(position.play(move));
  if (!safe?.length) return [];
  const squares = position.legalMoves;
  const counts = squares.map((square) => safePieces(position.play(square))?.length ?? safe.length);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  if (least === most) return [];
  const risky = squares.filter((_, at) => counts[at] === 0);
  return [
    {
      kind: 'keeps-a-piece',
      idea:
        least === 0
          ? `Think of what you will give next: ${risky.length} of the ${squares.length} squares would leave no safe piece.`
          : `Count the safe pieces that each square leaves to give: from ${least} to ${most}.`,
      text: `leaves ${saySafe(safe.length)} to give`,
      slight: true,
      clues: highlight('unsafe', risky, 'leaves no safe piece'),
      highlights: highlight('safe', safe, `safe to give after ${move}`),
    },
  ];
}

function meritsOf(scene: Move, other?: string): Merit[] {
  const { position, move, line, value, name } = scene;
  const merits = isToGive(position) ? giftMerits(scene) : placementMerits(scene);
  const rival = rivalOf(position.turn!);
  const countdown = value === 'win' && countdownIn(position, [move, ...line], rival);
  if (!countdown || merits[0]?.kind === 'corners') return merits;
  const wins: Merit = {
    kind: 'outlasts',
    idea: `Count the safe pieces: ${name(rival)} can be made to run out first.`,
    text: `wins the race for safe pieces: ${sayCountdown(countdown, scene)}`,
    contrast: sayCountAfter(scene, other),
    motif,
    decides: true,
    clues: merits[0]?.clues ?? [],
    highlights: drawCountdown(countdown),
  };
  return [wins, ...merits];
}

function harmOf(played: Move, better: Move): Point | undefined {
  const { position, move, line, value, name } = played;
  const [next, seat] = [position.play(move), position.turn!];
  if (next.outcome) return undefined;
  const [mover, rival] = [name(seat), name(rivalOf(seat))];
  const contrast = sayBetterCount(played, better);
  const loses = (kind: string, text: string, highlights: Highlight[]): Point => ({
    kind,
    text,
    contrast,
    motif: kind === 'gives-win' ? 'defence' : motif,
    decides: true,
    highlights,
  });
  if (hasNoSafePiece(next)) {
    const piece = line[0] ?? next.details.tray[0]!;
    const { four } = winWithPiece(next.play(piece))!;
    const text = `leaves no safe piece to give: ${piece}, for one, completes ${sayFour(four, position.game)}`;
    return loses(
      'no-safe-piece',
      text,
      drawFours([four, ...foursCovering(next, next.details.tray)]),
    );
  }
  const win = isToGive(next) ? undefined : winWithPiece(next);
  if (win) {
    const text = `completes ${sayFour(win.four, position.game)} when ${rival} places it on ${win.square}`;
    return loses('gives-win', text, [
      ...highlight('threat', [win.square], `a win for ${rival}`),
      ...drawFours([win.four]),
    ]);
  }
  const turn = isToGive(next) ? [] : firstTurn(next, line);
  const reply = highlight('threat', turn, `${rival}'s reply`);
  if (turn.length === 2 && isCornered(playLine(next, turn))) {
    const text = `lets ${rival} place it on ${turn[0]} and give ${turn[1]}: wherever that goes, ${mover} has no safe piece left to give`;
    return loses('cornered', text, reply);
  }
  const countdown = value === 'loss' && countdownIn(position, [move, ...line], seat);
  if (!countdown) return undefined;
  const text = `loses the race for safe pieces: ${sayCountdown(countdown, played)}`;
  return loses('runs-out', text, [...reply.slice(0, 1), ...drawCountdown(countdown)]);
}

/** Names the attribute of a piece that the fewest pieces left have. */
function sayWhere({ position, move }: Scene<QuartoDetails>): string | undefined {
  const { tray } = position.details;
  if (!tray.includes(move)) return undefined;
  const count = (word: string): number =>
    tray.filter((piece) => attributesOf(piece).includes(word)).length;
  return `Look among the ${attributesOf(move).sort((a, b) => count(a) - count(b))[0]} pieces.`;
}

export const quartoTutor: Tutor<QuartoDetails> = {
  meritsOf,
  harmOf,
  sayWhere,
  sayWin: (end) => sayFour(fourOf(end), end.game),
  puzzleKit: () => import('./quarto-puzzles.js'),
};
