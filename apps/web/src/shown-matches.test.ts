import { MatchStore, memoryStorage, readMatches, SYSTEM } from '@inarow/session';
import { expect, test } from 'vitest';
import { ShownMatches } from './shown-matches.js';

test('a match is read again only after it has changed or left the list', async () => {
  const store = new MatchStore(memoryStorage(), expect.unreachable, SYSTEM);
  const add = async (moves) => {
    const text = `[Game "tictactoe"] [RoundId "one"] ${moves}`;
    return (await store.add(readMatches(text, SYSTEM).value[0])).match.id;
  };
  const shown = new ShownMatches(store);
  const id = await add('b2');
  const [first] = await shown.load([id]);
  expect((await shown.load([id]))[0]).toBe(first);

  await add('b2 a1');
  const [changed] = await shown.load([id]);
  expect(changed.rounds[0].position.moves).toEqual(['b2', 'a1']);

  await shown.load([]);
  expect((await shown.load([id]))[0]).not.toBe(changed);

  await store.remove(id);
  expect(await shown.load([id])).toEqual([]);
});
