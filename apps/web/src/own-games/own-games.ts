// Only a page that was served with games of the user's own fetches this.
import { addedGames } from '@inarow/engine/internal';
import AddedBoard from '../boards/added/AddedBoard.svelte';
import { BOARDS } from '../boards/registry.js';
import { importGames } from './import-games.js';

/** Adds the games and their board. Resolves to why any could not be added. */
export async function addOwnGames(addresses: readonly string[]): Promise<string[]> {
  const problems = await importGames(addresses);
  for (const { type } of addedGames()) BOARDS[type.name] = { component: AddedBoard, broad: false };
  return problems;
}
