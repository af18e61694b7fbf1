import { createContext, useContext, useLayoutEffect } from 'react';
import type { Size } from '../draw/canvas.js';
import type { Theme } from '../draw/theme.js';
import type { InputEvent } from '../terminal/input.js';

export type InputHandler = (event: InputEvent) => void;

/** The terminal, as components see it. */
export interface Terminal {
  readonly size: Size;
  readonly theme: Theme;
  /** Everything that listens for input now. */
  readonly handlers: Set<InputHandler>;
}

export const TerminalContext = createContext<Terminal | null>(null);

/** False in a screen that lies under another: it keeps its state, but hears nothing. */
export const ActiveContext = createContext(true);

export const useTerminal = (): Terminal => useContext(TerminalContext)!;

export function useInput(handler: InputHandler): void {
  const { handlers } = useTerminal();
  const active = useContext(ActiveContext);
  useLayoutEffect(() => {
    if (active) handlers.add(handler);
    return () => void handlers.delete(handler);
  });
}
