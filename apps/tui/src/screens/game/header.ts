import type { Seat } from '@inarow/engine';
import { hasColours } from '@inarow/engine/internal';
import {
  clockText,
  colourOfSeat,
  gameGoal,
  LOW_TIME,
  targetText,
  timeControlText,
  type Contestant,
  type Match,
  type Presence,
  type Round,
} from '@inarow/session';
import { paint } from '../../draw/style.js';
import { cut, spread, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const LONGEST_NAME = 40;
const SHORTEST_NAME = 3;
/** Beside clocks or badges, a name keeps this many columns before the aims of the game get any. */
const TIMED_NAME = 8;

/** What is shown beside the names. */
interface Details {
  /** By the players' indexes, for a screen that has no other room for the score. */
  readonly wins?: readonly number[] | undefined;
  /** By the players' indexes. */
  readonly presence?: readonly Presence[] | undefined;
  /** By the players' indexes: a bot's mark, a rating and its change. */
  readonly badges?: readonly string[] | undefined;
  /** What is left on the clocks, from seat 1 on. */
  readonly times?: readonly number[] | null;
  readonly running?: Seat | null;
}

/** It is as wide whether it runs or not, so that the line stays put when the turn passes. */
function clockOf(left: number, isRunning: boolean, theme: Theme): string {
  const style = left < LOW_TIME ? theme.error : theme.strong;
  return paint(`${isRunning ? '▸' : ' '}${clockText(left)}`, { ...style, inverse: isRunning });
}

/** Every player in their colour and marker, and then what wins a round and the match. */
export function header(
  match: Match,
  round: Round,
  width: number,
  theme: Theme,
  { wins, presence, badges, times, running }: Details = {},
): string {
  const players = round.seats.toSorted((a, b) => a.index - b.index);
  const control = round.clock && timeControlText(round.clock.control);
  const aims = [gameGoal(round.position.game), targetText(match).toLowerCase(), control];
  const aim = paint(`${aims.filter(Boolean).join(' · ')} `, theme.muted);

  function entry(player: Contestant, longest: number): string {
    const { index, name, marker, colour } = player;
    const seat = round.seats.indexOf(player) + 1;
    const points = wins && (longest > 0 || !times) ? `: ${wins[index]}` : '';
    const label = `${marker} ${cut(name, longest)}`.trimEnd() + points;
    const asides = [colourOfSeat(round.position, seat), badges?.[index]].filter(Boolean);
    const badge = asides.length > 0 && longest >= TIMED_NAME ? ` ${asides.join(' ')}` : '';
    const away = presence?.[index] === 'away' && longest > 0 ? paint(' away', theme.error) : '';
    const clock = times ? clockOf(times[seat - 1]!, seat === running, theme) : '';
    return `${paint(label, theme.player(colour))}${paint(badge, theme.muted)}${away}${clock && longest > 0 ? ' ' : ''}${clock}`;
  }
  function cast(longest: number): string {
    const gap = longest === 0 ? ' ' : players.length === 2 ? '  vs  ' : '  ';
    return ` ${players.map((player) => entry(player, longest)).join(paint(gap, theme.muted))}`;
  }

  const least =
    times || badges?.some(Boolean) || hasColours(round.position.game) ? TIMED_NAME : SHORTEST_NAME;
  for (let longest = LONGEST_NAME; longest >= least; longest--) {
    if (widthOf(cast(longest)) + 2 + widthOf(aim) <= width)
      return spread(cast(longest), aim, width);
  }
  let longest = LONGEST_NAME;
  while (longest > 0 && widthOf(cast(longest)) >= width) longest--;
  return cast(longest);
}
