import { writeBackup } from '@inarow/session';
import type { App } from '../app.svelte.js';
import { breathing } from '../platform/breathing.js';
import { download } from '../platform/download.js';

/** Offers a backup of every game and study, with the settings. */
export async function exportAll({ store, notices }: App): Promise<void> {
  async function collect(): Promise<string[]> {
    const pieces: string[] = [];
    for await (const piece of breathing(writeBackup(store))) pieces.push(piece);
    return pieces;
  }
  download('history.inarow', await notices.during('Exporting…', collect()));
}
