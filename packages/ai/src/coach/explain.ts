import type { Position, Seat } from '@inarow/engine';
import { distinct, highlight, type Highlight } from './highlight.js';
import { motifsOf, type Motif } from './motifs.js';
import { firstTurn, playLine, rivalOf, winningTurn } from './turns.js';
import type { Merit, Mistake, Names, Point, Scene } from './tutor.js';
import { sceneOf, tutorOf } from './tutors.js';
import { inTurns, sayTurn } from './words.js';

type Line = readonly string[];

/** Why a move was a mistake. */
interface Reason {
  /** One sentence, which compares it with the better move. */
  readonly why: string;
  readonly motif: Motif;
  readonly highlights: readonly Highlight[];
}

const MOVES_SHOWN = 4;
/** A few lines on a phone. Of a longer sentence, the second half is cut down. */
const LONGEST_REASON = 170;

const sayLine = (line: Line): string => line.slice(0, MOVES_SHOWN).join(' ');

const sayBestPlay = (line: Line): string => ` (best play begins ${sayLine(line)})`;

/** `, with three in column b`, for a turn that wins. */
export function sayWinOf({ position }: Scene, turn: Line = winningTurn(position)): string {
  const win = tutorOf(position.game).sayWin(playLine(position, turn));
  return win ? `, with ${win}` : '';
}

/** The move that was played and the better one. */
function scenesOf(mistake: Mistake, names: Names | undefined): [Scene, Scene] {
  const { position, move, refutation, betterLine, before, after, isHopeless } = mistake;
  const scene = sceneOf(position, move, names);
  return [
    { ...scene, line: refutation, value: after.value, isHopeless },
    { ...scene, move: betterLine[0]!, line: betterLine.slice(1), value: before.value },
  ];
}

/** What the better move achieves and the one that was played does not. */
function meritOf(played: Scene, better: Scene): Merit | undefined {
  const tutor = tutorOf(played.position.game);
  const own = tutor.meritsOf(played);
  const isShared = ({ kind, slight }: Merit): boolean =>
    own.some((merit) => merit.kind === kind && (slight || !merit.slight));
  return tutor.meritsOf(better, played.move).find((merit) => merit.text && !isShared(merit));
}

/** The next seat's reply, if it presses: `h7, which makes an open three in column h`. */
function replyTo(played: Scene): Point | undefined {
  const [position, move] = [played.position.play(played.move), played.line[0]];
  if (move === undefined || position.turn === played.position.turn) return undefined;
  const merit = tutorOf(position.game)
    .meritsOf({ position, move, name: played.name, line: [], value: null })
    .find(({ presses }) => presses);
  if (!merit) return undefined;
  const highlights = [...highlight('threat', [move], 'the reply'), ...(merit.highlights ?? [])];
  return { kind: 'reply', text: `${move}, which ${merit.text}`, highlights };
}

/** Who wins a proven loss. With more than two seats, only a line played to its end can tell. */
function winnerAfter(next: Position, refutation: Line): Seat | null {
  if (next.game.seats === 2) return rivalOf(next.previous!.turn!);
  return playLine(next, refutation).outcome?.winner ?? null;
}

/** A proven loss that the game's own terms do not account for. */
function forcedLoss({ refutation, after }: Mistake, played: Scene): Point | undefined {
  const { position, move, name } = played;
  const next = position.play(move);
  const seat = after.value === 'loss' ? winnerAfter(next, refutation) : null;
  if (!seat) return undefined;
  const told = (text: string, highlights: readonly Highlight[] = []): Point => ({
    kind: 'loses',
    text,
    highlights,
    decides: true,
  });
  if (next.outcome) return told(`ends the game, and ${name(seat)} wins${sayWinOf(played, [move])}`);
  const loss = `lets ${name(seat)} force a win${inTurns(after.lossIn)}`;
  const reply = next.turn === seat && replyTo(played);
  if (reply) return told(`${loss}, starting with ${reply.text}`, reply.highlights);
  if (refutation.length === 0) return told(loss);
  return told(loss + sayBestPlay(refutation), highlight('threat', [refutation[0]!], 'the reply'));
}

const isWeighty = ({ slight, decides }: Point): boolean => decides === true || !slight;

/** The weightiest harm that a move does. */
function harmOf(mistake: Mistake, played: Scene, better: Scene): Point | undefined {
  const { position, move, name, isHopeless } = played;
  const harm = tutorOf(position.game).harmOf(played, better);
  if (harm && isWeighty(harm)) return harm;
  const forced = forcedLoss(mistake, played);
  const reply = !forced && isHopeless && replyTo(played);
  if (!reply) return forced ?? harm;
  return { ...reply, text: `lets ${name(position.play(move).turn!)} play ${reply.text}` };
}

const SUBJECTS: Readonly<Record<string, string>> = {
  black: 'Choosing black',
  white: 'Choosing white',
  more: 'Asking for two more stones',
};

function sayHarm({ text, decides }: Point, { position, move, value }: Scene): string {
  const subject = (position.game.name === 'mnk' && SUBJECTS[move]) || move;
  return `${subject} ${value === 'loss' && !decides ? `loses: it ${text}` : text}`;
}

const sayPlay = ({ move, refutation }: Mistake): string =>
  refutation.length > 0 ? `; after ${move}, the expected play is ${sayLine(refutation)}` : '';

/** A way to put a reason, and the points that it makes, the main one first. */
type Wording = readonly [string, ...Point[]];

/** The ways to tell of a win that was passed over, the fullest first. */
function missedWin(mistake: Mistake, played: Scene, harm?: Point, merit?: Merit): Wording[] {
  const { move, betterLine, before, after } = mistake;
  const better = betterLine[0]!;
  const missed = `${better} would have forced a win${inTurns(before.winIn)}`;
  const result = after.value && (after.value === 'draw' ? 'only draws' : 'loses');
  const byHarm = (told: Point): Wording[] =>
    [told.contrast ? `: it ${told.contrast}` : '', ''].map((how) => [
      `${sayHarm(told, played)}; ${missed}${how}`,
      told,
    ]);
  if (!merit) {
    const line = betterLine.length > 1 ? sayBestPlay(betterLine) : '';
    return harm ? byHarm(harm) : [[missed + line + (result ? `; ${move} ${result}` : '')]];
  }
  const wins = merit.decides ? `${better} ${merit.text}` : `${missed}: it ${merit.text}`;
  const wordings: Wording[] = [];
  if (harm && !harm.slight) {
    if (merit.slight) return byHarm(harm);
    wordings.push([`${wins}; ${sayHarm(harm, played)}`, merit, harm]);
    if (after.value === 'loss') return [...wordings, ...byHarm(harm)];
  } else if (harm && merit.slight && !merit.decides) return byHarm(harm);
  const { contrast } = merit;
  const endings = contrast ? [result ? `${contrast}, and ${result}` : contrast] : [];
  for (const ending of [...endings, result ?? 'is weaker']) {
    wordings.push([`${wins}; ${move} ${ending}`, merit]);
  }
  return wordings;
}

const verbOf = (text: string): string => text.split(' ')[0]!;

/** The ways to set a move beside a better one that is not proven to win, the fullest first. */
function contrasted(mistake: Mistake, played: Scene, harm?: Point, merit?: Merit): Wording[] {
  const { move, betterLine, before } = mistake;
  const better = betterLine[0]!;
  const strong = merit?.slight ? undefined : merit;
  if (merit && (!harm || (!isWeighty(harm) && strong && (strong.contrast || !harm.contrast)))) {
    const text = merit.contrast
      ? `${better} was stronger: it ${merit.text}; ${move} ${merit.contrast}`
      : `${better} was stronger than ${move}: it ${merit.text}`;
    return [[text, merit]];
  }
  if (!harm) return [[`${better} was stronger${sayPlay(mistake)}`]];
  const { contrast } = harm;
  const beside = (text: string, ...more: Point[]): Wording => [
    `${sayHarm(harm, played)}; ${better} ${text}`,
    harm,
    ...more,
  ];
  const isDrawn = before.value === 'draw';
  const wordings: Wording[] = [];
  if (strong && contrast && verbOf(contrast) !== verbOf(strong.text)) {
    wordings.push(beside(`${contrast}, and ${strong.text}`, strong));
  }
  if (strong && isWeighty(harm)) wordings.push(beside(strong.text, strong));
  if (contrast && isDrawn) wordings.push(beside(`${contrast}, and keeps the draw`));
  if (contrast) wordings.push(beside(contrast));
  else if (merit) wordings.push(beside(merit.text, merit));
  return [...wordings, beside(isDrawn ? 'keeps the draw' : 'was stronger')];
}

function wordingOf(mistake: Mistake, names: Names | undefined): Wording {
  const { position, betterLine, before } = mistake;
  const [played, better] = scenesOf(mistake, names);
  const instead = firstTurn(position, betterLine);
  const { outcome, winningLines } = playLine(position, instead);
  if (outcome?.winner === position.turn) {
    const text = `${sayTurn(instead)} would have won at once${sayWinOf(played, instead)}`;
    const highlights = [
      ...highlight('target', instead, 'the win'),
      ...highlight('line', winningLines.flat(), 'the winning line'),
    ];
    return [text, { kind: 'wins', text, highlights }];
  }
  const [harm, merit] = [harmOf(mistake, played, better), meritOf(played, better)];
  const wordings = (before.value === 'win' ? missedWin : contrasted)(mistake, played, harm, merit);
  return wordings.find(([text]) => text.length < LONGEST_REASON) ?? wordings.at(-1)!;
}

/** Whether a move is a square or a piece, and not a choice of colour or a call. */
const isOnBoard = ({ game }: Position, move: string): boolean =>
  game.squares.flat().some(({ name }) => name === move) ||
  (game.name === 'quarto' && move !== 'quarto');

/** The simplest true reason, from the position and from what the search proved. */
export function explain(mistake: Mistake, names?: Names): Reason {
  const { position, betterLine, before } = mistake;
  const [text, ...points] = wordingOf(mistake, names);
  const motifs = motifsOf(position.game);
  const wins = motifs.includes('win') ? 'win' : motifs[0]!;
  return {
    why: `${text}.`,
    motif:
      points.map(({ motif }) => motif).find((motif) => motif && motifs.includes(motif)) ??
      (before.value === 'win' ? wins : 'defence'),
    highlights: distinct([
      ...highlight('safe', betterLine.slice(0, 1), 'the better move'),
      ...points.flatMap(({ highlights = [] }) => highlights),
    ]).filter(({ move }) => isOnBoard(position, move)),
  };
}

/** The same without naming a better move, for someone who is still looking for one. */
export function explainUnspoilt(mistake: Mistake, names?: Names): string {
  const { move, before, after } = mistake;
  const [played, better] = scenesOf(mistake, names);
  const harm = harmOf(mistake, played, better);
  if (harm && isWeighty(harm)) return `${sayHarm(harm, played)}.`;
  if (before.value === 'win' && after.value === 'draw')
    return `${move} only draws, and there is a win here.`;
  return `There is a stronger move${sayPlay(mistake)}.`;
}
