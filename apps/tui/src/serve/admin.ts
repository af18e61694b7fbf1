import { InarowError } from '@inarow/engine';
import type { ListedPlayer, Operator } from '@inarow/server';
import { print } from '../cli/output.js';
import { dataPlace, withEnvironment } from './data-place.js';
import type { DataFlags } from './flags.js';
import { loadServer } from './start.js';

function lineOf({ id, name, created, isKept, isBot, isBanned }: ListedPlayer): string {
  const marks = [isKept ? 'kept' : 'guest', isBot && 'bot', isBanned && 'banned'].filter(Boolean);
  const day = new Date(created).toISOString().slice(0, 10);
  return `${id}  ${day}  ${marks.join(',').padEnd(16)}  ${name}`;
}

async function ban(operator: Operator, who: string, isBanned: boolean): Promise<void> {
  const { name, id } = await operator.ban(who, isBanned);
  await print(`${name} (${id}) ${isBanned ? 'is banned' : 'can play again'}.`);
}

const TASKS = {
  async players(operator, [part]) {
    for await (const player of operator.players(part)) await print(lineOf(player));
  },
  async rename(operator, [who, name]) {
    const old = await operator.rename(who!, name!);
    await print(`${old.name} (${old.id}) is now called ${name!.trim()}.`);
  },
  ban: (operator, [who]) => ban(operator, who!, true),
  unban: (operator, [who]) => ban(operator, who!, false),
  async 'reset-passphrase'(operator, [who]) {
    const { player, passphrase } = await operator.resetPassphrase(who!);
    await print(`${player.name} is signed out everywhere. The new passphrase is ${passphrase}`);
  },
  async close(operator, [code]) {
    await print(`New players now need the invitation code ${await operator.requireCode(code)}`);
  },
  async open(operator) {
    await operator.openToAll();
    await print('The server is open to new players.');
  },
} satisfies Record<string, (operator: Operator, words: readonly string[]) => Promise<void>>;

export type AdminTask = keyof typeof TASKS;

/** `inarow admin`. */
export async function admin(task: AdminTask, words: string[], flags: DataFlags): Promise<void> {
  let operator: Operator | undefined;
  try {
    operator = await loadServer().Operator.open(dataPlace(withEnvironment(flags)));
    await TASKS[task](operator, words);
  } catch (error) {
    // The server's bundle has a copy of this class of its own.
    const { name, code, message } = error as InarowError;
    throw name === 'InarowError' ? new InarowError(code, message) : error;
  } finally {
    await operator?.close();
  }
}
