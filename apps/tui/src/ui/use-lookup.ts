import type { Library } from '@inarow/session';
import { useContext, useEffect, useState } from 'react';
import { useApp } from './app-context.js';
import { ActiveContext } from './terminal.js';

/** Something from the library, read whenever the screen comes into view. Undefined until known. */
export function useLookup<Found>(look: (library: Library) => Promise<Found>): Found | undefined {
  const { library } = useApp();
  const active = useContext(ActiveContext);
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    if (!active) return;
    // The screen that has just been left may still have something to save.
    void library
      .settled()
      .then(() => look(library))
      .then(setFound);
    return () => setFound(undefined);
  }, [library, active, look]);
  return found;
}
