// The terms of five in a row between two seats: fours, threes and the initiative.
import type { MnkDetails, Position, Seat } from '@inarow/engine';
import { listOf, openingStepOf } from '@inarow/engine/internal';
import { highlight, type Highlight } from '../highlight.js';
import type { Motif } from '../motifs.js';
import { playLine, rivalOf } from '../turns.js';
import type { Merit, Point, Scene } from '../tutor.js';
import { spelt, whereIs } from '../words.js';
import {
  attackIn,
  isBrokenUp,
  isThreat,
  threatsBy,
  type Attack,
  type Threats,
} from './gomoku-attacks.js';
import type { MnkPurpose } from './mnk-facts.js';
import { forksOf, marksOn, runsOf, winningSquares } from './mnk-runs.js';
import { marksIn, openLine, openLines, TAKES_FIRST } from './mnk-words.js';

type Board = Position<MnkDetails>;
type Move = Scene<MnkDetails>;
type Squares = readonly string[];

const MOST_NAMED = 3;

export const isGomoku = ({ position, move }: Move): boolean =>
  position.details.k === 5 &&
  position.game.seats === 2 &&
  openingStepOf(position) === null &&
  !position.play(move).outcome;

const threatsOf = ({ position, move }: Move): Threats => threatsBy(position.play(move));

/** `a four in row 8`, `an open three in column h`. */
const sayThreat = ({ fours: [four], threes }: Threats, position: Board): string =>
  four ? `a four ${whereIs(four, position.game)}` : openLines(threes, position);

/** `g10 and f11 force replies, then e11 makes a four and an open three`. */
function sayAttack({ quiet, forcing, finish, blow }: Attack): string {
  const [first, ...more] = forcing;
  const last = `${finish} makes ${blow}`;
  if (first === undefined) return quiet ? `next, ${last}` : last;
  const named =
    forcing.length > MOST_NAMED ? [first, `${spelt(more.length)} more threats`] : forcing;
  return `${listOf(named, 'and')} ${more.length > 0 ? 'force replies' : 'forces a reply'}, then ${last}`;
}

const motifOf = ({ quiet, forcing, by }: Attack): Motif =>
  quiet === undefined && forcing.length === 0 ? 'fork' : by;

const drawAttack = (attack: Attack, position: Board, owner: string): Highlight[] => [
  ...highlight('target', [attack.finish], attack.blow),
  ...highlight('threat', attack.quiet ? [attack.quiet] : [], `${owner}'s preparation`),
  ...highlight('threat', attack.forcing, `${owner}'s threats`),
  ...marksIn(position, attack.squares, `${owner}'s stones`),
];

/** What a move does with the initiative. `three` is what to say if it makes one. */
function sayUse(scene: Move, three: string): string {
  const { fours, threes } = threatsOf(scene);
  if (fours.length > 0) return 'uses up a four';
  return threes.length > 0 ? three : 'makes no threat';
}

/** How a move that does not win differs from the first of a winning attack. */
function sayInstead(scene: Move, { quiet, forcing, finish }: Attack): string | undefined {
  if ([...forcing, finish].includes(scene.move)) return 'belongs later in that attack';
  return quiet && !isThreat(threatsOf(scene)) ? undefined : sayUse(scene, 'uses up a three');
}

function winningAttack(scene: Move, other: string | undefined): Merit | undefined {
  const { position, move, line, value, name } = scene;
  const attack = value === 'win' ? attackIn(position, [move, ...line]) : undefined;
  if (!attack) return undefined;
  const [mover, motif] = [name(position.turn!), motifOf(attack)];
  const ideas: Partial<Record<Motif, string>> = {
    fork: `One stone makes ${attack.blow}.`,
    fours: 'Look for a win by fours: each leaves only one reply.',
  };
  const wins = attack.quiet ? 'prepares a win by threes' : `wins by ${attack.by}`;
  return {
    kind: 'attack',
    text: motif === 'fork' ? `wins by making ${attack.blow}` : `${wins}: ${sayAttack(attack)}`,
    idea:
      ideas[motif] ??
      (attack.quiet
        ? 'Look for a quiet move that prepares a win by threes.'
        : 'Look for a win by threes: keep the initiative with every move.'),
    contrast: other && sayInstead({ ...scene, move: other }, attack),
    motif,
    decides: true,
    clues: marksIn(position, attack.squares, `${mover}'s stones`),
    highlights: drawAttack(attack, position, mover),
  };
}

export function gomokuMeritsOf(scene: Move, purpose?: MnkPurpose, other?: string): Merit[] {
  const { position, name } = scene;
  // A threat that cannot be blocked is plain enough as it is.
  if (purpose?.kind === 'traps' || purpose?.kind === 'forks') return [];
  const attack = winningAttack(scene, other);
  if (attack) return [attack];
  if (purpose?.kind !== 'opens') return [];
  const mover = name(position.turn!);
  const clues = marksIn(position, purpose.open.flat(), `${mover}'s stones`);
  return [
    {
      kind: 'opens',
      text: `keeps the initiative with ${openLines(purpose.open, position)}`,
      idea: `${mover} can keep the initiative with an open three.`,
      contrast: other && sayUse({ ...scene, move: other }, 'makes a different three'),
      motif: 'threes',
      clues,
      highlights: clues,
    },
  ];
}

/** The rival's proven win by threats. */
function losingAttack({ position, move, line, value }: Move): Attack | undefined {
  return value === 'loss' ? attackIn(position.play(move), line) : undefined;
}

/** What the better move does to the rival's threats in so many moves of the expected play. */
export function sayBreaking(played: Move, better: Move, moves: number): string | undefined {
  const [start, other] = [played, better].map(({ position, move }) => position.play(move));
  return isBrokenUp(start!, other!, played.line.slice(0, moves))
    ? 'breaks up that attack'
    : undefined;
}

function attackAllowed(played: Move, better: Move): Point | undefined {
  const attack = losingAttack(played);
  if (!attack) return undefined;
  const [rival, motif] = [played.name(rivalOf(played.position.turn!)), motifOf(attack)];
  const wins = attack.quiet
    ? `prepare a win by threes with ${attack.quiet}`
    : `win by ${attack.by}`;
  return {
    kind: 'attack',
    text:
      motif === 'fork'
        ? `allows a fork: ${rival}'s ${sayAttack(attack)}`
        : `lets ${rival} ${wins}: ${sayAttack(attack)}`,
    contrast: [attack.quiet, ...attack.squares].includes(better.move)
      ? 'takes a square that the attack needs'
      : sayBreaking(played, better, played.line.indexOf(attack.finish) + 1),
    motif,
    decides: true,
    highlights: drawAttack(attack, played.position, rival),
  };
}

/** The rival's expected reply, if it is a threat. */
function threatAfter({ position, move, line: [reply] }: Move): Threats | undefined {
  const replied = reply === undefined ? undefined : position.play(move).tryPlay(reply);
  const threats = replied?.ok && !replied.value.outcome ? threatsBy(replied.value) : undefined;
  return threats && isThreat(threats) ? threats : undefined;
}

const pointOf = (square: string): number => square.charCodeAt(0) * 100 + Number(square.slice(1));

/** A line of the mover's own that only the better of two blocks adds to. */
function sayBuilding({ position, move, name }: Move, better: Move): string {
  const runs = runsOf(position, position.turn!, 3);
  const [own, run] = [move, better.move].map((at) => runs.find(({ empty }) => empty.includes(at)));
  if (own || !run) return '';
  const marks = `${name(position.turn!)}'s ${spelt(marksOn(run).length)} marks`;
  return `, and builds on ${marks} ${whereIs(run.squares, position.game)}`;
}

/** Both moves stop an open three, in different places. */
function wrongEnd(played: Move, better: Move): Point | undefined {
  const { position, move, name, line } = played;
  const seat = rivalOf(position.turn!);
  const three = forksOf(position, seat)[0]?.open;
  const stops = (square: string): boolean =>
    forksOf(position.play(square), seat).length === 0 &&
    runsOf(position, seat, 2).some(
      (run) => run.empty.includes(square) && marksOn(run).join() === three!.join(),
    );
  if (!three || !stops(move) || !stops(better.move)) return undefined;
  const endOf = (square: string): number =>
    Math.sign(
      Math.trunc(
        three.reduce((sum, stone) => sum + Math.sign(pointOf(square) - pointOf(stone)), 0) /
          three.length,
      ),
    );
  const [end, betterEnd] = [endOf(move), endOf(better.move)];
  if (end === betterEnd) return undefined;
  const [rival, attack, threat] = [name(seat), losingAttack(played), threatAfter(played)];
  const what = `${rival}'s ${openLine(three, position)}`;
  const then = attack
    ? `, and ${rival} wins by ${attack.by}, starting with ${line[0]}`
    : threat
      ? `, and ${rival}'s ${line[0]} makes ${threat.fours.length > 0 ? 'a four' : 'another'}`
      : '';
  const place = betterEnd === 0 ? 'in the gap' : end === 0 ? 'an end' : 'the other end';
  return {
    kind: 'wrong-end',
    text: (end === 0 ? `blocks in the gap of ${what}` : `blocks the wrong end of ${what}`) + then,
    contrast: `blocks ${place}${then ? '' : sayBuilding(played, better)}`,
    motif: 'defence',
    decides: attack !== undefined,
    highlights: [
      ...highlight('line', three, `${rival}'s open three`),
      ...(attack ? drawAttack(attack, position, rival) : []),
      ...highlight('threat', threat ? line.slice(0, 1) : [], `${rival}'s next threat`),
    ],
  };
}

/** The move is a threat, the reply blocks it, and the attack goes no further. */
function spent(played: Move, better: Move): Point | undefined {
  const { position, move, line, name } = played;
  const [seat, threats, [reply, sequel]] = [position.turn!, threatsOf(played), line];
  if (!isThreat(threats) || reply === undefined) return undefined;
  const [rival, isFour] = [rivalOf(seat), threats.fours.length > 0];
  // A block is not spent, whatever else it makes.
  if (winningSquares(position, rival).length > 0) return undefined;
  if (!isFour && forksOf(position, rival).length > 0) return undefined;
  const replied = playLine(position, [move, reply]);
  if (replied.outcome || winningSquares(replied, seat).length + forksOf(replied, seat).length > 0)
    return undefined;
  const counter = threatAfter(played);
  if (!counter && (sequel === undefined || isThreat(threatsBy(replied.play(sequel)))))
    return undefined;
  const then = counter
    ? `, making ${counter.fours.length > 0 ? 'a four' : 'an open three'}`
    : ' and the attack stops';
  const stones = [...threats.fours, ...threats.threes].flat();
  return {
    kind: 'spent',
    text: `spends ${isFour ? 'a four' : 'a three'} for nothing, as ${name(rival)} blocks at ${reply}${then}`,
    contrast: !isThreat(threatsOf(better))
      ? 'keeps it for later'
      : better.move === reply
        ? 'threatens from that side instead'
        : undefined,
    motif: isFour ? 'fours' : 'threes',
    highlights: [
      ...highlight('threat', [reply], 'the block'),
      ...marksIn(position, stones, `the spent ${isFour ? 'four' : 'three'}`),
    ],
  };
}

/** The move is no threat and the reply is one, which the better move forestalls. */
function initiativeLost(played: Move, better: Move): Point | undefined {
  const { position, line, name } = played;
  const threat = threatAfter(played);
  if (!threat || isThreat(threatsOf(played))) return undefined;
  const [rival, stones] = [
    name(rivalOf(position.turn!)),
    [...threat.fours, ...threat.threes].flat(),
  ];
  const isTaken = better.move === line[0];
  const isStopped =
    !isTaken && !isThreat(threatsOf(better)) && !threatAfter({ ...better, line: line.slice(0, 1) });
  if (!isTaken && !isStopped && !isThreat(threatsOf(better))) return undefined;
  return {
    kind: 'initiative',
    text: `leaves the initiative to ${rival}, whose ${line[0]} makes ${sayThreat(threat, position)}`,
    contrast: isTaken ? TAKES_FIRST : isStopped ? 'stops that' : undefined,
    motif: 'threes',
    highlights: [
      ...highlight('threat', [line[0]!], `${rival}'s threat`),
      ...marksIn(position, stones, `${rival}'s stones`),
    ],
  };
}

export const gomokuHarmOf = (played: Move, better: Move): Point | undefined =>
  wrongEnd(played, better) ??
  attackAllowed(played, better) ??
  spent(played, better) ??
  initiativeLost(played, better);

/** For each direction through a square, a seat's stones there that can still be part of five. */
function linesThrough(position: Board, square: string, seat: Seat, stones: number): Squares[] {
  const lines = new Map<number, Squares>();
  for (const run of runsOf(position, seat, position.details.k - stones)) {
    const direction = Math.abs(pointOf(run.squares[1]!) - pointOf(run.squares[0]!));
    if (run.empty.includes(square) && !lines.has(direction)) lines.set(direction, marksOn(run));
  }
  return [...lines.values()];
}

/** With no threat in sight, the better move works on more lines at once. */
export function quietHarmOf(played: Move, better: Move): Point | undefined {
  const { position, name } = played;
  const seats = [position.turn!, rivalOf(position.turn!)];
  const [mover, rival] = seats.map(name);
  const count = ({ length }: readonly Squares[]): string => (length > 0 ? spelt(length) : 'none');
  for (const stones of [2, 1]) {
    const workOf = ({ move }: Move): Squares[][] =>
      seats.map((seat) => linesThrough(position, move, seat, stones));
    const [work, betterWork] = [workOf(played), workOf(better)];
    if (betterWork.flat().length <= work.flat().length) continue;
    const noun = stones === 2 ? 'twos or threes' : 'lines';
    return {
      kind: 'fewer-lines',
      text: `adds to ${count(work[0]!)} of ${mover}'s ${noun} and blocks ${count(work[1]!)} of ${rival}'s`,
      contrast: `adds to ${count(betterWork[0]!)} and blocks ${count(betterWork[1]!)}`,
      slight: true,
      highlights: highlight('line', betterWork.flat(2), 'in line with the better move'),
    };
  }
  return undefined;
}
