import type { Position } from '@inarow/engine';
import { listOf, printable } from '@inarow/engine/internal';
import { choicesIn, forbiddenAt } from '@inarow/session';
import { useState } from 'react';
import { DIRECTIONS, settle, step } from '../boards/cursor.js';
import { viewOf } from '../boards/views.js';
import { paint } from '../draw/style.js';
import { cut } from '../draw/text.js';
import type { InputEvent } from '../terminal/input.js';
import { useTerminal } from './terminal.js';
import { shortcut, type Binding, type Bindings } from './page.js';
import type { Pointer } from './pointable.js';
import { afterKey } from './typing.js';

const LONGEST_ENTRY = 12;

/** Whatever takes moves: a game, the analysis view or a puzzle. */
interface Taker {
  readonly position: Position;
  readonly acceptsMove: boolean;
  /** A hinted move, to which the cursor jumps. */
  readonly hinted?: string | null | undefined;
  /** Takes a move or a word. Returns the reason if it is refused. */
  take(text: string): string | null | Promise<string | null>;
}

/** The three ways to make a move: the cursor, the mouse and typing. */
export interface MoveEntry {
  readonly cursor: string | null;
  /** While something is typed, letters are no shortcuts. */
  readonly isTyping: boolean;
  /** What is typed, painted for the status line. */
  readonly prompt: string;
  /** Why the last try was refused. */
  readonly refusal: string | null;
  readonly keys: Bindings;
  readonly point: (move: string, pointer: Pointer) => void;
  /** For the keys and pastes that no binding takes. */
  readonly type: (event: InputEvent) => void;
}

/** Where the cursor was put, in which position, and under which hint. */
interface Aim {
  readonly at: string;
  readonly in: Position | null;
  readonly hinted: Taker['hinted'];
}

function edited(typed: string, event: InputEvent): string {
  // Of a paste, only the first line counts, and it waits for Enter like any other text.
  if (event.type === 'paste') return typed + printable(event.text.trim().split(/[\r\n]/)[0]!);
  return event.type === 'key' ? afterKey(typed, event.name) : typed;
}

/** The forbidden point that a text names. With the cursor on it, the board shows its lines. */
function forbiddenPoint(position: Position, text: string): string | undefined {
  const square = position.game.squares
    .flat()
    .find(({ name, number }) => [name, String(number)].includes(text.trim().toLowerCase()));
  return forbiddenAt(position, square?.name ?? null)?.square;
}

/** How to make the choice of a swap opening: `Type b, w or m, then Enter.` */
export function choicePrompt(position: Position): string {
  const letters = choicesIn(position).map(({ move }) => move[0]!);
  return `Type ${listOf(letters, 'or')}, then Enter.`;
}

export function useMoveEntry({ position, acceptsMove, hinted, take }: Taker): MoveEntry {
  const { theme } = useTerminal();
  const [typed, setTyped] = useState('');
  const [aim, setAim] = useState<Aim | null>(null);
  const [refused, setRefused] = useState<{ reason: string; in: Position } | null>(null);

  const view = viewOf(position.game);
  const stops = view.stops(position);
  const choices = acceptsMove ? choicesIn(position) : [];
  const isStop = (move: string | null): boolean => stops.some(({ name }) => name === move);
  const spelling = (text: string): string | null => {
    const tried = position.tryPlay(text);
    return tried.ok ? tried.value.lastMove : null;
  };
  const wanted = hinted && hinted !== aim?.hinted ? hinted : (aim?.at ?? null);
  const spelled = typed === '' ? null : spelling(typed);
  const cursor = isStop(spelled) ? spelled : settle(stops, wanted, position.legalMoves);
  /** Enter takes a choice that has been typed, or else the one that a hint has named. */
  const chosen = choices.find(({ move }) => move === (typed === '' ? hinted : spelled));
  // While a bot is to move the cursor keeps out of the way, unless the user reaches for it.
  const isShown = acceptsMove || aim?.in === position;

  function retype(text: string): void {
    setTyped(text);
    setRefused(null);
  }

  function send(text: string): void {
    const move = spelling(text) ?? forbiddenPoint(position, text);
    retype('');
    const at = move && (view.restAfter?.(position, move) ?? move);
    if (at && acceptsMove) setAim({ at, in: null, hinted: null });
    void Promise.resolve(take(text)).then((reason) => {
      if (reason !== null) setRefused({ reason, in: position });
    });
  }

  function moveCursor(direction: string): void {
    retype('');
    if (!cursor) return;
    setAim({ at: isShown ? step(stops, cursor, direction) : cursor, in: position, hinted });
  }

  function submit(): void {
    if (typed !== '') send(typed);
    else if (chosen) send(chosen.move);
    else if (choices.length > 0) setRefused({ reason: choicePrompt(position), in: position });
    else if (cursor) send(cursor);
  }

  const isTyping = typed !== '';
  const isOpen = acceptsMove || isTyping;
  const takesEnter = isOpen && (isTyping || chosen !== undefined || choices.length === 0);
  const call = view.call?.(position.game);
  return {
    cursor: isShown ? cursor : null,
    isTyping,
    prompt: isOpen ? ` ${paint('›', theme.key)} ${typed}${paint('▏', theme.key)}` : '',
    refusal: refused?.in === position ? refused.reason : null,
    keys: [
      !isTyping && { keys: [], hint: ['←↑↓→', 'move'], minor: true },
      { keys: Object.keys(DIRECTIONS), run: moveCursor },
      // A click on one chooses at once. Its letter is only typed, since it may begin a square.
      ...(isTyping ? [] : choices).map(({ move }): Binding => {
        return { keys: [], hint: [move[0]!, move], run: () => send(move) };
      }),
      {
        keys: ['enter'],
        hint: takesEnter ? ['enter', chosen?.label.toLowerCase() ?? 'play'] : undefined,
        run: submit,
      },
      isTyping && { keys: ['escape'], hint: ['esc', 'clear'], run: () => retype('') },
      !isTyping && call && shortcut('!', call.label, () => send(call.move)),
    ],
    point(move, { click }) {
      if (acceptsMove && move !== cursor && isStop(move))
        setAim({ at: move, in: position, hinted });
      if (click) send(move);
    },
    type: (event) => retype(cut(edited(typed, event).trimStart(), LONGEST_ENTRY)),
  };
}
