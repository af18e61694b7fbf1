import type { Position } from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import type { Session, SessionState } from '@inarow/session';
import { useState } from 'react';
import { settle, step } from '../../boards/cursor.js';
import { viewOf } from '../../boards/views.js';
import { cut, graphemes } from '../../draw/text.js';
import { obey } from '../../play/words.js';
import type { InputEvent } from '../../terminal/input.js';
import { isText } from '../../terminal/keys.js';
import type { Pointer } from '../../ui/pointable.js';

const LONGEST_ENTRY = 12;

/** The three ways to make a move: the cursor, the mouse and typing. */
export interface MoveEntry {
  readonly cursor: string | null;
  readonly typed: string;
  /** Why the last try was refused. */
  readonly refusal: string | null;
  move(direction: string): void;
  point(move: string, pointer: Pointer): void;
  type(event: InputEvent): void;
  /** Plays what is typed, or else the move under the cursor. */
  submit(event: InputEvent): void;
  send(text: string): void;
  clear(): void;
}

export function useMoveEntry(session: Session, state: SessionState): MoveEntry {
  const { position, acceptsMove, phase } = state;
  const [typed, setTyped] = useState('');
  /** `in` is the position in which the user put it there. */
  const [aim, setAim] = useState<{ at: string; in: Position | null } | null>(null);
  const [refused, setRefused] = useState<{ reason: string; in: Position } | null>(null);

  const stops = viewOf(position.game).stops(position);
  const resting = settle(stops, aim?.at ?? null, position.legalMoves);
  const tried = typed === '' ? null : position.tryPlay(typed);
  const spelled = tried?.ok ? tried.value.lastMove : null;
  // While a bot is to move the cursor keeps out of the way, unless the user reaches for it.
  const isShown = phase === 'playing' && (acceptsMove || aim?.in === position);
  const cursor = stops.some(({ name }) => name === spelled) ? spelled : resting;

  function clear(): void {
    setTyped('');
    setRefused(null);
  }

  function send(text: string): void {
    const reason = obey(session, text);
    const { lastMove, previous } = session.state.position;
    setTyped('');
    setRefused(reason === null ? null : { reason, in: position });
    if (previous === position && lastMove) setAim({ at: lastMove, in: null });
  }

  return {
    cursor: isShown ? cursor : null,
    typed,
    refusal: refused?.in === position ? refused.reason : null,
    send,
    clear,
    move(direction) {
      clear();
      if (cursor) setAim({ at: isShown ? step(stops, cursor, direction) : cursor, in: position });
    },
    point(move, { click, repeat }) {
      const isNew = move !== aim?.at && stops.some(({ name }) => name === move);
      if (isNew && acceptsMove) setAim({ at: move, in: position });
      if (click && !repeat) send(move);
    },
    type(event) {
      // Of a paste, only the first line counts, and it waits for Enter like any other text.
      const pasted = event.type === 'paste' && printable(event.text.trim().split(/[\r\n]/)[0]!);
      const key = event.type === 'key' ? event.name : '';
      let text = typed + (pasted || (isText(key) ? key : ''));
      if (key === 'backspace') text = graphemes(typed).slice(0, -1).join('');
      if (key === 'ctrl-u') text = '';
      setTyped(cut(text.trimStart(), LONGEST_ENTRY));
      setRefused(null);
    },
    submit({ repeat }) {
      if (typed !== '') send(typed);
      else if (cursor && !repeat) send(cursor);
    },
  };
}
