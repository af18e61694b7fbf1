import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const BUILT = new URL('../dist/module-error.js', import.meta.url);

/** Loads `main.mjs` in plain Node, since the test runner has an `import` of its own. */
function load(files) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'inarow (1) ')));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const script = `import { describeModuleError } from '${BUILT}';
    await import('./main.mjs').catch((error) => console.log(describeModuleError(error, 'main.mjs')));`;
  const args = ['--input-type=module', '--eval', script];
  return { cwd, said: execFileSync(process.execPath, args, { cwd, encoding: 'utf8' }).trim() };
}

test.each([
  [{ 'main.mjs': '\n\nlet a = };' }, "main.mjs:3: SyntaxError: Unexpected token '}'"],
  [
    { 'main.mjs': 'import "./part.mjs";', 'part.mjs': '\nlet a = };' },
    "part.mjs:2: SyntaxError: Unexpected token '}'",
  ],
  [{ 'main.mjs': '\nimport { no } from "node:fs";' }, /^main.mjs:2: SyntaxError: .* named 'no'$/],
  [{ 'main.mjs': '\nJSON.parse("{");' }, /^main.mjs:2: SyntaxError: .*JSON/],
  [{ 'main.mjs': 'throw new RangeError("\\x1b[2J");' }, 'main.mjs:1: RangeError: \ufffd[2J'],
  [{ 'main.mjs': 'throw { code: 7 };' }, '{ code: 7 }'],
])('%j is placed', (files, expected) => {
  expect(load(files).said).toEqual(
    expected instanceof RegExp ? expect.stringMatching(expected) : expected,
  );
});

test('looking for the place runs none of the code again', () => {
  const { cwd, said } = load({
    'main.mjs': `import { existsSync, writeFileSync } from 'node:fs';
      writeFileSync(existsSync('once') ? 'twice' : 'once', '');
      throw Object.assign(new SyntaxError('no'), { stack: '' });`,
  });
  expect([said, existsSync(join(cwd, 'twice'))]).toEqual(['SyntaxError: no', false]);
});
