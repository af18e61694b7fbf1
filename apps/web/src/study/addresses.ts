/**
 * The addresses of a study and of the editor.
 *
 *     #/study/ID/h8,i9                  a stored study, at a move
 *     #/study/game=renju&moves=h8       the study of a position
 *     #/editor/game=tictactoe&board=…   the editor, whose diagram may be an impossible one
 */
import { tryNewGame, type Position, type Result } from '@inarow/engine';
import { accepted, readLinkFields, readSketch, refused, type Path } from '@inarow/engine/internal';
import { linkTo, whyNoDiagram } from '@inarow/session';

export const USUAL_GAME = 'gomoku';

export const studyAddress = (id: string, at: Path = []): string =>
  at.length > 0 ? `#/study/${id}/${at.join()}` : `#/study/${id}`;

export const newStudyAddress = (position: Position): string =>
  `#/study/${linkTo({ position }).slice(1)}`;

/** `rest` is what follows `#/study/`. */
export function readStudyAddress(
  rest: string,
): Result<{ readonly position: Position } | { readonly id: string; readonly at: Path }> {
  const [id = '', moves] = rest.split('/');
  return readLinkFields(rest) ?? accepted({ id, at: moves?.split(',') ?? [] });
}

/** `rest` is what follows `#/editor/`. */
export function readEditorAddress(rest: string): Result<Position> {
  const fields = new URLSearchParams(rest);
  const [game, board, moves] = ['game', 'board', 'moves'].map((name) => fields.get(name));
  const start = tryNewGame(game ?? USUAL_GAME);
  const problem = start.ok && whyNoDiagram(start.value.game);
  if (problem) return refused('bad-argument', problem);
  if (moves) return tryNewGame(game ?? USUAL_GAME, { board, moves });
  return start.ok && board ? readSketch(start.value.game, board) : start;
}
