import { gameGoal, targetText, type Match, type Round } from '@inarow/session';
import { paint } from '../../draw/style.js';
import { cut, spread, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const SHORTEST_NAME = 3;

/**
 * Every player in their colour and marker, and then what wins a round and the match. `wins` is for
 * a screen that has no other room for the score.
 */
export function header(
  match: Match,
  round: Round,
  width: number,
  theme: Theme,
  wins?: readonly number[],
): string {
  const players = round.seats.toSorted((a, b) => a.index - b.index);
  const aims = [gameGoal(round.position.game), targetText(match).toLowerCase()];
  const aim = paint(`${aims.filter(Boolean).join(' · ')} `, theme.muted);
  const between = paint(players.length === 2 ? '  vs  ' : '  ', theme.muted);
  const cast = (longest: number): string =>
    ` ${players
      .map(({ index, name, marker, colour }) =>
        paint(
          `${marker} ${cut(name, longest)}${wins ? `: ${wins[index]}` : ''}`,
          theme.player(colour),
        ),
      )
      .join(between)}`;

  for (let longest = 40; longest >= SHORTEST_NAME; longest--) {
    if (widthOf(cast(longest)) + 2 + widthOf(aim) <= width)
      return spread(cast(longest), aim, width);
  }
  return cast(Math.floor(width / players.length) - (wins ? 9 : 6));
}
