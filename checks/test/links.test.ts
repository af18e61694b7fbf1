import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, textOf } from '../manual.js';
import { ROOT } from '../scratch.js';

const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link and picture of %s leads somewhere', (page) => {
  // The addresses in a sample are those of the reader's own site.
  const prose = textOf(page).replace(/^```[^]*?^```$/gm, '');
  const links = [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)];
  const broken = links.filter(([, link]) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([, link]) => link)).toEqual([]);
});
