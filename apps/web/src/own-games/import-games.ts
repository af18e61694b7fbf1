import { addGame, reasonOf } from '@inarow/engine/internal';

/** Adds the games at these addresses, in a page or a worker. Resolves to why any could not be added. */
export async function importGames(addresses: readonly string[]): Promise<string[]> {
  const modules = addresses.map((address) => import(/* @vite-ignore */ address));
  const problems: string[] = [];
  for (const [at, result] of (await Promise.allSettled(modules)).entries()) {
    try {
      if (result.status === 'rejected') throw result.reason;
      addGame(result.value.default);
    } catch (error) {
      const name = addresses[at]!.split('/').at(-2);
      problems.push(`The game ${name} could not be loaded (${reasonOf(error)}).`);
    }
  }
  return problems;
}
