import { accepted, refused, type Result } from '../errors.js';
import { tryNewGame } from '../new-game.js';
import type { Position } from '../position.js';

/** Four times what the longest game needs. */
const LONGEST_LINK = 10_000;

const FIELDS = ['game', 'board', 'turn', 'moves', 'end'];

/** The position and the code of the ending in a link's `#...`. Null if it is not that kind of link. */
export function readLinkFields(
  hash: string,
): Result<{ position: Position; end: string | null }> | null {
  const fields = new URLSearchParams(hash.slice(0, LONGEST_LINK).replace(/^#/, ''));
  if (!['game', 'board', 'moves'].some((field) => fields.has(field))) return null;
  if (hash.length > LONGEST_LINK) {
    return refused('too-large', `a link may be ${LONGEST_LINK} characters long at most`);
  }
  const repeated = FIELDS.find((field) => fields.getAll(field).length > 1);
  if (repeated) return refused('bad-argument', `the link gives ${repeated} twice`);
  const [game, rows, turn, moves, end] = FIELDS.map((field) => fields.get(field));
  if (!game) return refused('bad-argument', 'the link names no game, as #game=tictactoe would');
  // The turn is a field of the diagram, but whoever edits a link may give it one of its own.
  const board = rows && turn ? `${rows},turn=${turn}` : rows;
  const position = tryNewGame(game, { board, moves: moves ?? '' });
  return position.ok ? accepted({ position: position.value, end: end || null }) : position;
}
