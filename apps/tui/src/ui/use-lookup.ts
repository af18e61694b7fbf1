import type { MatchStore } from '@inarow/session';
import { useContext, useEffect, useState } from 'react';
import { useApp } from './app-context.js';
import { ActiveContext } from './terminal.js';

/** Something from the store, read when the screen comes into view or `revision` changes. Undefined until known. */
export function useLookup<Found>(
  look: (store: MatchStore) => Promise<Found>,
  revision = 0,
): Found | undefined {
  const { store, settled } = useApp();
  const active = useContext(ActiveContext);
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    if (!active) return;
    let isWanted = true;
    // The screen that has just been left may still have something to save.
    void settled()
      .then(() => look(store))
      .then((value) => isWanted && setFound(value));
    return () => {
      isWanted = false;
      setFound(undefined);
    };
  }, [store, settled, active, look, revision]);
  return found;
}
