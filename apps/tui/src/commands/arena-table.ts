import type { Results, SprtState, Standing } from '@inarow/arena';
import { cut, pad, spaces, widthOf } from '../draw/text.js';

const BAR_WIDTH = 24;
const NARROWEST_NAME = 10;
const GAP = '  ';

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);
const milliseconds = (ms: number): string => ms.toFixed(ms < 1 ? 2 : ms < 100 ? 1 : 0);

function eloCells({ elo, eloLow, eloHigh }: Standing): string[] {
  if (eloLow === null && eloHigh === null) return ['', ''];
  if (eloHigh === null) return ['+inf', `above ${signed(eloLow!)}`];
  if (eloLow === null) return ['-inf', `below ${signed(eloHigh)}`];
  return [signed(elo!), `${signed(eloLow)} to ${signed(eloHigh)}`];
}

/** A row for each player. Names are cut if the table would be wider than `width`. */
function tableLines({ players }: Results, width = Infinity): string[] {
  const isRated = players.some((player) => eloCells(player)[0] !== '');
  const rating = isRated ? ['Elo', '95% interval'] : [];
  const rows = [
    ['Player', 'Won', 'Drawn', 'Lost', 'Score', ...rating, 'ms/move', 'Forfeits'],
    ...players.map((player) => [
      player.name,
      ...[player.wins, player.draws, player.losses].map(String),
      `${(100 * player.score).toFixed(1)}%`,
      ...(isRated ? eloCells(player) : []),
      milliseconds(player.msPerMove),
      String(player.forfeits),
    ]),
  ];
  const [longestName, ...widths] = rows[0]!.map((_, column) =>
    Math.max(...rows.map((row) => widthOf(row[column]!))),
  );
  const room = widths.reduce((left, column) => left - column - GAP.length, width);
  const nameWidth = Math.min(longestName!, Math.max(NARROWEST_NAME, room));
  return rows.map(([name, ...cells]) =>
    [
      pad(cut(name!, nameWidth), nameWidth),
      ...cells.map((cell, column) => spaces(widths[column]! - cell.length) + cell),
    ].join(GAP),
  );
}

function sprtLine({ elo0, elo1, llr, lower, upper, accepted }: SprtState): string {
  const verdicts = { H0: 'H0 accepted (fail)', H1: 'H1 accepted (pass)' };
  const bounds = `${lower.toFixed(2)} to ${upper.toFixed(2)}`;
  const verdict = accepted ? verdicts[accepted] : 'undecided';
  return `SPRT of H0 ${signed(elo0)}, H1 ${signed(elo1)} Elo: LLR ${llr.toFixed(2)} (${bounds}), ${verdict}`;
}

function clock(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : '';
  return `${hours}${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

type Count = Pick<Results, 'game' | 'games' | 'planned' | 'seed'> & Partial<Pick<Results, 'sprt'>>;

export function countText({ game, games, planned, seed }: Count, interrupted: boolean): string {
  return `${game}: ${interrupted ? `stopped after ${games} of ${planned}` : games} games, seed ${seed}`;
}

/**
 * The bar of a sequential test shows how near it is to a verdict, since its length is unknown. The games
 * from `before` a match was resumed took none of the time.
 */
export function progressLine({ games, planned, sprt }: Count, elapsed: number, before = 0): string {
  const towardsVerdict = sprt ? Math.max(sprt.llr / sprt.upper, sprt.llr / sprt.lower) : 0;
  const filled = Math.floor(BAR_WIDTH * Math.min(1, Math.max(games / planned, towardsVerdict)));
  const bar = `[${'#'.repeat(filled)}${'-'.repeat(BAR_WIDTH - filled)}]`;
  const pace = elapsed / (games - before);
  const left = games > before && !sprt ? `, ${clock(pace * (planned - games))} left` : '';
  return `${bar} ${games}/${planned} games, ${clock(elapsed)}${left}`;
}

/** The table, and the state of the sequential test if there is one. */
export const resultLines = (results: Results, width?: number): string[] => [
  ...tableLines(results, width),
  ...(results.sprt ? ['', sprtLine(results.sprt)] : []),
];
