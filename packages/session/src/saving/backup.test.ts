import { expect, test } from 'vitest';
import { after, listedMoves, matchesIn, matchOf, PEOPLE, windowOn } from '../../test/matches.js';
import { isPlayed, quickSetup, restoreSettings, splitSettings, writeBackup } from '../index.js';

async function copy(from, to) {
  let text = '';
  for await (const piece of writeBackup(from)) text += piece;
  for (const { match, settings } of matchesIn(text).map(splitSettings)) {
    if (settings) await restoreSettings(to, settings);
    if (isPlayed(match)) await to.add(match);
  }
  return (await to.settings.read()).preferences;
}

async function storeWith(preferences) {
  const { store } = windowOn();
  await store.settings.remember({ preferences });
  return store;
}

test.each([[[]], [['b2', 'a1']]])(
  'a backup carries settings and streaks beside games %j',
  async (games) => {
    const mastered = Array.from({ length: 1000 }, (_, at) => `${at}`.padEnd(14, 'x')).join(' ');
    const preferences = { theme: 'dark', 'puzzle-streak': '20', 'drill-mastered': mastered };
    const [from, to] = [await storeWith(preferences), windowOn()];
    const setup = quickSetup('quarto');
    setup.players[0].name = 'Zoë  "🐙" \\';
    await from.settings.remember({ setup });
    for (const moves of games) await from.add(after(matchOf('tictactoe', PEOPLE), moves));

    expect(await copy(from, to.store)).toMatchObject(preferences);
    expect((await to.store.settings.read()).setup.players).toEqual(setup.players);
    expect(await listedMoves(to.store)).toEqual(games.toReversed());
    expect([...to.files].filter(([, text]) => text.includes('[Settings'))).toEqual([]);
  },
);

test("a backup keeps this device's choices, and shortens no streak", async () => {
  const from = await storeWith({
    theme: 'dark',
    'puzzle-best': '9',
    'daily-last': '100',
    'daily-streak': '5',
  });
  const to = await storeWith({
    theme: 'light',
    'puzzle-best': '4',
    'daily-last': '102',
    'daily-streak': '2',
  });
  const joined = { theme: 'light', 'puzzle-best': '9', 'daily-last': '102', 'daily-streak': '7' };
  expect(await copy(from, to)).toMatchObject(joined);
  expect(await copy(from, to)).toMatchObject(joined);
});
