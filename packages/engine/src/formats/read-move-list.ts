import { InarowError, unwrap } from '../errors.js';
import type { Position } from '../position.js';
import { MoveTreeDraft } from '../records/move-tree-draft.js';
import type { GameRecord, ReadOptions, ReadWarning } from '../records/record.js';
import { playWord } from '../syntax/move-list.js';
import { Tokenizer } from '../syntax/tokens.js';
import { gamesIn, type TextPiece } from './move-text.js';
import { requireWithinLimits, VariationReader } from './variations.js';

function piecesOf(text: string): TextPiece[] {
  const tokenizer = new Tokenizer();
  const pieces = text
    .split('\n')
    .flatMap((line, at) => [...tokenizer.pieces({ text: line, number: at + 1 })])
    .map((piece) => {
      if (piece.kind !== 'tag') return piece;
      const reason = `the tag ${piece.name} does not belong in a list of moves`;
      throw new InarowError('bad-record', reason);
    });
  tokenizer.end();
  return pieces;
}

/** Plays the moves of one game as people type or paste them, with their variations and comments. */
export function readMoveList(
  start: Position,
  text: string,
  notation?: ReadOptions['notation'],
): Pick<GameRecord, 'position' | 'comments' | 'tree'> & { warnings: ReadWarning[] } {
  const [{ tokens = [], warnings = [] } = {}] = gamesIn(piecesOf(text), start, false, { notation });
  requireWithinLimits(tokens);
  const draft = new MoveTreeDraft(start);
  const variations = new VariationReader((token) => draft.add(token));
  for (const token of tokens) {
    if (variations.takes(token)) continue;
    // The draft's refusal would name a line, and a list that was typed has none.
    if (token.kind === 'move') unwrap(playWord(draft.position, token.text));
    draft.add(token);
  }
  return { ...draft.finish(), warnings: [...warnings, ...variations.warnings] };
}
