import { quarto, type Position } from '@inarow/engine';
import { hasColours, MARKS, usesStones } from '@inarow/engine/internal';
import { colourOfSide, COLOURS, playerLabel, type Contestant } from '@inarow/session';
import type { Settings } from './attributes.js';
import { botOf } from './table.js';

/** What stands on the board for a seat, if that is the same throughout the game. */
function sideName(start: Position, seat: number): string | null {
  if (start.is(quarto) || hasColours(start.game)) return null;
  const isBlackOrWhite = usesStones(start) && start.game.rules.seats === 2;
  return isBlackOrWhite ? colourOfSide(seat === 1 ? 1 : 2) : MARKS[seat - 1]!;
}

/** The players by seat. A bot goes by its level, and a person by their side: `X`, `Black`, `Player 1`. */
export function playersIn(settings: Settings): Contestant[] {
  const { start } = settings;
  const { seats } = start.game.rules;
  return Array.from({ length: seats }, (_, index) => {
    const [spec, side] = [botOf(settings, index + 1), sideName(start, index + 1)];
    const bot = spec && playerLabel({ spec }) + (seats > 2 ? ` (${side})` : '');
    return {
      index,
      kind: spec ? 'bot' : 'here',
      spec: spec ?? 'human',
      name: bot ?? side ?? `Player ${index + 1}`,
      marker: MARKS[index]!,
      colour: COLOURS[index]!,
      absent: null,
    };
  });
}
