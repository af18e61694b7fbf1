// The signatures of `npm run bench`. docs/strength.md says how to record new ones.
import { expect, test } from 'vitest';
import { CASES } from '../../packages/ai/bench/cases.js';
import { signatureOf } from '../../packages/ai/bench/signature.js';

test('every search keeps its recorded signature', async () => {
  const lines = [];
  for (const each of CASES)
    lines.push(`${await signatureOf(each)}  ${each.name} in ${each.game}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('recorded/searches.txt');
});
