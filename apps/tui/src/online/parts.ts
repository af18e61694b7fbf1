import { openStore } from '../play/storage.js';
import { threadThinker } from '../play/thinker.js';
import { Warnings } from '../play/warnings.js';
import { Lobby } from './lobby.js';
import type { Parts } from './visit.js';

/** Runs a command that goes online, and afterwards ends all that it has started. */
export async function withParts(run: (parts: Parts) => Promise<void>): Promise<void> {
  const warnings = new Warnings();
  const store = openStore(warnings.add);
  const thinker = threadThinker();
  const lobby = new Lobby(store, thinker, warnings.add);
  try {
    await run({ lobby, store, thinker, warnings });
  } finally {
    thinker.close();
    warnings.print();
    await lobby.close();
  }
}
