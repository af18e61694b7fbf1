import type { Rated } from '@inarow/arena';

const HEADS = ['Rung', 'Won', 'Drawn', 'Lost'];

function rungLines({ rungs }: Rated): string[] {
  const rows = rungs.map(({ rating, wins, draws, losses }) => [rating, wins, draws, losses]);
  const table = [HEADS, ...rows.map((row) => row.map(String))];
  const widths = HEADS.map((_, column) => Math.max(...table.map((row) => row[column]!.length)));
  return table.map((row) => row.map((cell, column) => cell.padStart(widths[column]!)).join('  '));
}

function verdictLines({ player, rating, low, high, offScale, top }: Rated): string[] {
  if (offScale === 'above') {
    return [`${player} is off the scale: stronger than its top, ${top}.`];
  }
  if (offScale === 'below') return [`${player} is off the scale: weaker than random play, 0.`];
  if (low === null && high === null) return [`${player} has no rating yet.`];
  if (high === null) return [`${player} has won every game, so its rating is above ${low}.`];
  if (low === null) return [`${player} has lost every game, so its rating is below ${high}.`];
  const end = rating! > top ? 'above' : rating! < 0 ? 'below' : null;
  return [
    `${player} is rated ${rating} (95% interval ${low} to ${high}).`,
    ...(end ? [`It may be ${end} the scale, where no rung can measure it.`] : []),
  ];
}

function scaleLine({ levels, top }: Rated): string {
  const marks = Object.entries({ random: 0, ...levels }).map((mark) => mark.join(' '));
  return `On this scale: ${marks.join(', ')}; the top is ${top}.`;
}

function forfeitLines({ forfeits }: Rated): string[] {
  if (forfeits === 0) return [];
  return [`It forfeited ${forfeits === 1 ? '1 game, a loss' : `${forfeits} games, each a loss`}.`];
}

/** The rating first, since a short window cuts the table of a run in progress. */
export const ratingLines = (rated: Rated): string[] => [
  ...verdictLines(rated),
  ...forfeitLines(rated),
  scaleLine(rated),
  ...(rated.rungs.length > 0 ? ['', ...rungLines(rated)] : []),
];
