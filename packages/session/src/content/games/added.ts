// What the apps know of a game of the user's own.
import type { Cell, Game } from '@inarow/engine';
import { addedGames, MARKS } from '@inarow/engine/internal';
import { COLOURS } from '../../match/players.js';

export const addedGame = ({ name }: Game): ReturnType<typeof addedGames>[number] | undefined =>
  addedGames().find(({ type }) => type.name === name);

/** Why a game has no diagrams and no editor, or null if it has. */
export const whyNoDiagram = (game: Game): string | null =>
  addedGame(game) ? 'only a built-in game can be set up from a diagram' : null;

/** Why a game has no picture to save, or null if it has. */
export const whyNoPicture = ({ squares }: Game): string | null =>
  squares.length === 0 ? 'this game has no board to draw' : null;

/** An X or an O that belongs to nobody takes a colour that no seat has, while there is one. */
export function colourOfPiece({ seats }: Game, piece: Cell): (typeof COLOURS)[number] | undefined {
  const at = MARKS.indexOf(String(piece));
  return at < 0 ? undefined : COLOURS[seats + at];
}
