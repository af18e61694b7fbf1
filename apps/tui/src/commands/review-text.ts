import { endingText, gameSummary, statusText, type Round } from '@inarow/session';
import { namesIn, percent, type MoveReport, type Report } from '@inarow/session/coach';
import { pad, widthOf } from '../draw/text.js';

const BAR_WIDTH = 20;
const MOVES_OF_A_LINE = 12;
const INDENT = ' '.repeat(6);
/** What each seat's share of a bar is drawn with. */
const FILLS = ['#', '.', '=', ':'];

function barOf(chances: readonly number[]): string {
  let sum = 0;
  return chances.reduce(
    (bar, chance, at) => bar.padEnd(Math.round((sum += chance) * BAR_WIDTH), FILLS[at]),
    '',
  );
}

const lineText = (moves: readonly string[]): string =>
  moves.slice(0, MOVES_OF_A_LINE).join(' ') + (moves.length > MOVES_OF_A_LINE ? ' ...' : '');

const notesOn = ({ move, why, betterLine, refutation, isMistake }: MoveReport): string[] =>
  why === null
    ? []
    : [
        why,
        `Better: ${lineText(betterLine)}`,
        ...(isMistake && refutation.length > 0
          ? [`Refutation: ${lineText([move, ...refutation])}`]
          : []),
      ].map((note) => INDENT + note);

/** Said once, at a seat's first move of those that nothing could have saved. */
function lostNote(move: MoveReport, { moves }: Report): string[] {
  const last = moves.findLast(({ seat, index }) => seat === move.seat && index < move.index);
  return move.lostText && !last?.lostText ? [INDENT + move.lostText] : [];
}

/** What a review opens with: each seat's accuracy, and the key moments. */
function openingOf({ summary, moments }: Report, names: readonly string[]): string[] {
  const figures = summary.flatMap(({ accuracy }, at) =>
    accuracy === null ? [] : `${names[at]} ${accuracy}%`,
  );
  if (figures.length === 0) return [];
  const told = moments.flatMap(({ number, seat, move, sign, why }) => [
    `${`${number}.`.padStart(4)}  ${names[seat - 1]}  ${move}${sign}`,
    INDENT + why!,
  ]);
  const heading = told.length > 0 ? ['', 'Key moments:'] : [];
  return [`Accuracy: ${figures.join(', ')}.`, ...heading, ...told, ''];
}

/** A review as lines of text. The bars, read downwards, are the graph of the game. */
export function reviewText(round: Round, report: Report): string[] {
  const { game } = round.position;
  const names = namesIn(round);
  const nameWidth = Math.max(...names.map(widthOf));
  const moveWidth = Math.max(0, ...report.moves.map(({ move }) => move.length)) + 2;
  const rows = report.moves.flatMap((move, at) => {
    const { chances } = report.graph[at + 1]!;
    const cells = [
      `${move.number}.`.padStart(4),
      pad(names[move.seat - 1]!, nameWidth),
      (move.move + move.sign).padEnd(moveWidth),
      move.label.padEnd('inaccuracy'.length),
      `[${barOf(chances)}]`,
      ...chances.map((chance) => percent(chance).padStart(4)),
    ];
    return [cells.join('  '), ...notesOn(move), ...lostNote(move, report)];
  });
  const key = names.map((name, at) => `${FILLS[at]} for ${name}`).join(', ');
  return [
    `${gameSummary(game)}.`,
    ...openingOf(report, names),
    ...(rows.length > 0 ? [`Expected scores after each move: ${key}`, '', ...rows] : []),
    '',
    `${statusText(round)}. ${endingText(round)}`.trim(),
    report.turningText,
    ...report.summary.map(({ player: { name }, text }, at) => {
      return `${name}${names[at] === name ? '' : ` (${names[at]})`}: ${text}.`;
    }),
  ];
}
