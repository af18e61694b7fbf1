import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toAscii } from './ascii.js';

const SOURCE = new URL('..', import.meta.url);

test('every symbol that the app draws with has a stand-in', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) =>
    /^(boards|screens|ui).*(?<!\.test)\.tsx?$/.test(name),
  );
  const source = files.map((name) => readFileSync(new URL(name, SOURCE), 'utf8')).join('');
  expect(source).toContain('★');
  // The spinner has ASCII frames of its own.
  expect(toAscii(source).match(/[^\n -~⠀-⣿]/gu)).toBeNull();
});

test('what the user typed stays as it is', () => {
  expect(toAscii('▸ 龍 Zoë 🐙')).toBe('> 龍 Zoë 🐙');
});
