import type { Game } from '@inarow/engine';
import { lineRuleOf, openingOf } from '@inarow/engine/internal';

/**
 * The options by which a game differs from plain k in a row, such as `rule=renju`, or null if there
 * are none. The board does not show them, so a program that is not told of them cannot know.
 */
export function specialOptionsOf(game: Game): string | null {
  const [rule, opening] = [lineRuleOf(game), openingOf(game)];
  const options = [
    ...(rule === 'freestyle' ? [] : [`rule=${rule}`]),
    ...(opening === 'free' ? [] : [`opening=${opening}`]),
  ];
  return options.join(' and ') || null;
}
