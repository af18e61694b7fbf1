import { expect, test } from 'vitest';
import { BrowserStorage } from './storage.js';

/** `room` is in characters, of keys and values alike. */
function storageOf(entries = {}, { room = Infinity, archiveWorks = true } = {}) {
  const items = new Map(Object.entries(entries));
  const archived = new Map();
  const archive = {
    read: async (key) => archived.get(key),
    keys: async () => [...archived.keys()],
    remove: async (key) => void archived.delete(key),
    async write(entries) {
      if (!archiveWorks) throw new Error('there is no database');
      for (const entry of entries) archived.set(...entry);
    },
  };
  const local = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const used = [...new Map(items).set(key, text)].flat().join('').length;
      if (used > room) throw new Error('the quota is exceeded');
      items.set(key, text);
    },
  };
  return { storage: new BrowserStorage(() => local, archive), items, archive, archived };
}

async function fill(storage, count) {
  for (let at = 0; at < count; at++) await storage.write(`matches/${at}`, `game ${at}`);
}

test("it sees its own keys, and not another site's on the same host", async () => {
  const { storage } = storageOf({ 'matches/theirs': 'x', 'inarow/latest': 'x' });
  await storage.write('matches/ours', 'text');
  expect(await storage.list('matches')).toEqual(['ours']);
  expect(await storage.read('matches/ours')).toBe('text');
  expect(await storage.read('matches/theirs')).toBeNull();
  await storage.remove('matches/ours');
  expect(await storage.list('matches')).toEqual([]);
});

test('a write is stored before the call returns', () => {
  const { storage, items } = storageOf();
  void storage.write('matches/a', 'text');
  expect(items.get('inarow/matches/a')).toBe('text');
});

test('a rename moves the text', async () => {
  const { storage, items } = storageOf({ 'inarow/a': 'text' });
  await storage.rename('a', 'b');
  expect([...items]).toEqual([['inarow/b', 'text']]);
});

test('a rename that finds no room keeps the original', async () => {
  const { storage } = storageOf({ 'inarow/a': 'text' }, { room: 12, archiveWorks: false });
  await expect(storage.rename('a', 'b')).rejects.toThrow('storage is full');
  expect(await storage.read('a')).toBe('text');
});

test('older games move to the archive, where they are still listed, read, changed and removed', async () => {
  const { storage, items } = storageOf({ 'inarow/settings.json': '{}' });
  await fill(storage, 250);
  expect(items.size).toBeLessThan(110);
  expect(items.get('inarow/settings.json')).toBe('{}');
  expect(await storage.read('matches/3')).toBe('game 3');

  await storage.write('matches/3', 'played on');
  expect(await storage.read('matches/3')).toBe('played on');
  expect(await storage.list('matches')).toHaveLength(250);
  await storage.remove('matches/3');
  expect(await storage.read('matches/3')).toBeNull();
});

test('a game that another tab plays on in while it is archived keeps its new move', async () => {
  const { storage, items, archive } = storageOf();
  const { write } = archive;
  archive.write = (entries) => write(entries).then(() => items.set('inarow/matches/3', 'newer'));
  await fill(storage, 101);
  expect(await storage.read('matches/3')).toBe('newer');
});

test('when there is no room, games go to the archive', async () => {
  const { storage } = storageOf({}, { room: 20 });
  await fill(storage, 10);
  await storage.write('matches/9', 'a match that is longer than all the room');
  await storage.write('settings.json', 'nineteen characters');
  expect(await storage.list('matches')).toHaveLength(10);
  expect(await storage.read('matches/9')).toMatch(/^a match/);
});

test('without an archive nothing is lost, and the lack of room is what is reported', async () => {
  const { storage } = storageOf({}, { room: 4350, archiveWorks: false });
  await fill(storage, 150);
  expect(await storage.list('matches')).toHaveLength(150);
  await expect(storage.write('matches/long', 'x'.repeat(1000))).rejects.toThrow('storage is full');
});

test.each([0, 10, 30, 60, 100])(
  'with room for %i characters, the newest of every key is kept',
  async (room) => {
    const { storage } = storageOf({}, { room });
    for (let length = 1; length < 120; length += 7) {
      for (const key of ['matches/a', 'latest']) {
        await storage.write(key, 'x'.repeat(length));
        expect(await storage.read(key)).toHaveLength(length);
      }
    }
    expect(await storage.list('matches')).toEqual(['a']);
  },
);

test("blocked storage is reported in our own words, not the browser's", async () => {
  const storage = new BrowserStorage(() => {
    throw new Error("Failed to read the 'localStorage' property from 'Window'");
  }, {});
  await expect(storage.read('latest')).rejects.toThrow(
    /^this browser blocks storage for the site$/,
  );
});
