import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './scratch.js';

const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => (folder ? `${folder}/${name}` : name));

const packages = readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`);

/** Every page of the manual, from the top of the repository. */
export const PAGES = ['', 'docs', 'examples', ...packages].flatMap(pagesIn);

export const GUIDE = 'docs/writing-a-bot.md';

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

/** The fenced blocks of a page. One that opens with ```js file=bot.mjs is a file to save. */
export const samplesOf = (page) =>
  [...textOf(page).matchAll(/^```(\w*)(?: file=(\S+))?\n([^]*?)^```$/gm)].map(
    ([, language, file, text]) => ({ language, file, text }),
  );

/** The lines of a shell sample, without their comments. */
export const commandsOf = ({ text }) =>
  text
    .split('\n')
    .map((line) => line.replace(/(^|\s+)# .*/, ''))
    .filter(Boolean);
