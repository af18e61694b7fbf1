// What a server adds to the web app, so that a page has the games of the command line.
import { readFileSync } from 'node:fs';
import { distFile } from '../dist.js';
import { loadedGames } from './loaded.js';
import type { Source } from './sources.js';

const ENGINE = '@inarow/engine';

/**
 * A copy of the page that is kept for use offline would know nothing of these games, or of an edit
 * to one. This takes the place of the worker that keeps it, and the page then loads itself again.
 */
const NO_OFFLINE_COPY = `addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) =>
  event.waitUntil(clients.claim().then(() => registration.unregister())),
);
`;

export interface Site {
  /** Texts by their path in the site. They go before the files of the build. */
  readonly files: ReadonlyMap<string, string>;
  /** Why a game has been left out. */
  readonly problems: readonly string[];
}

function problemOf(sources: readonly Source[]): string | undefined {
  const foreign = sources
    .flatMap(({ imports }) => imports)
    .find(({ url, specifier }) => url === null && specifier !== ENGINE);
  const rule = `a game may import only ${ENGINE} and JavaScript files of its own`;
  return foreign && `${foreign.place}: a browser cannot import ${foreign.specifier}; ${rule}`;
}

/** A worker has no import map, so each import is rewritten. No path of this machine is given away. */
function linked({ text, imports }: Source, sources: readonly Source[]): string {
  return imports.reduceRight((whole, { url, start, end }) => {
    const file = url ? `./${sources.findIndex((each) => each.url === url)}.js` : '../engine.js';
    return `${whole.slice(0, start)}'${file}'${whole.slice(end)}`;
  }, text);
}

export function siteWithGames(): Site {
  const files = new Map<string, string>();
  const [entries, problems]: [string[], string[]] = [[], []];
  for (const { type, sources } of loadedGames()) {
    const problem = problemOf(sources);
    if (problem) {
      problems.push(problem);
      continue;
    }
    entries.push(`games/${type.name}/0.js`);
    for (const [at, source] of sources.entries()) {
      files.set(`games/${type.name}/${at}.js`, linked(source, sources));
    }
  }
  if (entries.length > 0) {
    const built = (name: string): string => readFileSync(distFile(name), 'utf8');
    const tag = `<meta name="inarow-games" content="${entries.join(' ')}" />`;
    files.set('index.html', built('web/index.html').replace('</head>', `  ${tag}\n  $&`));
    files.set('sw.js', NO_OFFLINE_COPY);
    files.set('games/engine.js', built('own-games/engine.js'));
  }
  return { files, problems };
}
