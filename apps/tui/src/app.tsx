import { Box } from 'ink';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { AppStore } from './app-store.js';
import { fits, type Size } from './draw/canvas.js';
import { wrap } from './draw/text.js';
import { Home } from './screens/home.js';
import { AppContext, type App as Powers } from './ui/app-context.js';
import { ActiveContext, TerminalContext, type InputHandler } from './ui/terminal.js';
import { Lines } from './ui/lines.js';

const SMALLEST: Size = { width: 40, height: 12 };

interface Props extends Pick<Powers, 'thinker' | 'online' | 'play' | 'study' | 'quit'> {
  readonly appStore: AppStore;
  readonly handlers: Set<InputHandler>;
}

/** The stack of screens. Only the top one is seen and heard, but all keep their state. */
export function App({ appStore, handlers, ...powers }: Props): ReactNode {
  const { size, theme, screens, ...facts } = useSyncExternalStore(
    appStore.subscribe,
    appStore.getState,
  );
  const { store, prefer, takeSettings, rememberSetup, open, back, home, tell } = appStore;
  const { waitFor, settled, sayAtExit } = appStore;
  const actions = { prefer, takeSettings, rememberSetup, open, back, home, tell };
  const roomy = fits(SMALLEST, size);
  const stack = [{ id: 0, node: <Home /> }, ...screens];
  const complaint = `The window is too small. inarow needs ${SMALLEST.width}x${SMALLEST.height}. Ctrl-C quits.`;
  return (
    <TerminalContext value={{ size: roomy ? size : SMALLEST, theme, handlers }}>
      <AppContext value={{ ...facts, ...powers, ...actions, store, waitFor, settled, sayAtExit }}>
        {stack.map(({ id, node }) => {
          const active = roomy && id === stack.at(-1)!.id;
          return (
            <Box key={id} display={active ? 'flex' : 'none'}>
              <ActiveContext value={active}>{node}</ActiveContext>
            </Box>
          );
        })}
        {!roomy && <Lines>{wrap(complaint, size.width).slice(0, size.height)}</Lines>}
      </AppContext>
    </TerminalContext>
  );
}
