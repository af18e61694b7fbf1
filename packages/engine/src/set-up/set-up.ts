/** Positions that begin from a diagram, and not from the empty board. */
import { attempt, InarowError, type Result } from '../errors.js';
import type { Game } from '../game.js';
import { mnkArranger } from '../games/mnk/arranger.js';
import { mnk } from '../games/mnk/mnk.js';
import { nextSideOf, openingOf } from '../games/mnk/sides.js';
import { quartoArranger } from '../games/quarto/arranger.js';
import { quarto } from '../games/quarto/quarto.js';
import { ultimateArranger } from '../games/ultimate/arranger.js';
import { ultimate } from '../games/ultimate/ultimate.js';
import { startOf, type GameType, type Position } from '../position.js';
import type { Seat } from '../rules.js';
import { splitSpec } from '../spec.js';
import type { Arranger, Diagram } from './arranger.js';
import { readDiagram, writeDiagram } from './diagram.js';

const ARRANGERS: readonly (readonly [GameType, Arranger])[] = [
  [mnk, mnkArranger],
  [ultimate, ultimateArranger],
  [quarto, quartoArranger],
];

function arrangerOf(game: Game): Arranger {
  // A game of one's own may have taken the name of a built-in one.
  const isOf = (type: GameType): boolean => {
    const start = attempt(() => type.start(splitSpec(game.spec).options));
    return start.ok && start.value.game === game;
  };
  const found = ARRANGERS.find(([type]) => type.name === game.name && isOf(type));
  if (!found) throw new InarowError('bad-argument', `${game.name} cannot start from a diagram`);
  return found[1];
}

/** What stands on a position's board. In k in a row, its turn is the colour that is placed next. */
export const diagramIn = (position: Position): Diagram => ({
  cells: position.board.flat(),
  turn: position.is(mnk) ? nextSideOf(position) : position.game.rules.turn(position.copyState()),
  fields: arrangerOf(position.game).fieldsOf(position),
});

/** The position as `newGame` takes it for `board`. */
export const diagramOf = (position: Position): string =>
  writeDiagram(position.game, diagramIn(position));

/** The position that a diagram shows. If it has a `problem`, it is only fit to be drawn. */
export function sketch<Details>(
  game: Game<Details>,
  diagram: Diagram,
): { position: Position<Details>; problem: string | null } {
  const { state, problem } = arrangerOf(game).arrange(game, diagram);
  const [setup, start] = [diagramOf(startOf(game, state)), startOf(game)];
  return { position: setup === diagramOf(start) ? start : startOf(game, state, setup), problem };
}

/** What a written diagram shows, even if no game can be in it. Only an editor has use for that. */
export const readSketch = (game: Game, board: string): Result<Position> =>
  attempt(() => sketch(game, readDiagram(game, arrangerOf(game), board)).position);

/** The position of a written diagram, or the reason why no game can be in it. */
export const setUp = <Details>(
  game: Game<Details>,
  board: string,
  turn?: Seat | string,
): Result<Position<Details>> =>
  attempt(() => {
    if (openingOf(game) !== 'free') {
      const reason = `a position that is set up has no opening to play; leave out opening=${openingOf(game)}`;
      throw new InarowError('bad-argument', reason);
    }
    const { position, problem } = sketch(game, readDiagram(game, arrangerOf(game), board, turn));
    if (problem) throw new InarowError('bad-argument', `the position is impossible: ${problem}`);
    return position;
  });
