import { parse } from 'acorn';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** One `import ... from`, or `export ... from`. */
export interface Import {
  readonly specifier: string;
  /** The URL of the source that it names. Null for a package, or a file that is no JavaScript. */
  readonly url: string | null;
  /** Where the specifier stands in the text, with its quotes. */
  readonly start: number;
  readonly end: number;
  /** `game.js:3`. */
  readonly place: string;
}

/** A file of a game, as it was when the command started. */
export interface Source {
  readonly url: string;
  readonly text: string;
  readonly imports: readonly Import[];
}

const RELATIVE = /^\.\.?\//;
const JAVASCRIPT = /\.m?js$/;

/** Node knows a module by its real path. */
const urlOf = (path: string): string => pathToFileURL(realpathSync(path)).href;

function placeOf(url: string, line: number): string {
  const path = fileURLToPath(url);
  const near = relative('.', path);
  return `${near.startsWith('..') || isAbsolute(near) ? path : near}:${line}`;
}

/** An error of a game's rules, with its file and line in the message. Only that passes between threads. */
export function withPlace(cause: unknown, sources: readonly Source[]): unknown {
  if (!(cause instanceof Error)) return cause;
  for (const [, url, line] of String(cause.stack).matchAll(/(file:\S+):(\d+):\d+/g)) {
    if (!sources.some((source) => source.url === url)) continue;
    return new Error(`${placeOf(url!, Number(line))}: ${cause.name}: ${cause.message}`, { cause });
  }
  return cause;
}

function statementsOf(url: string, text: string): ReturnType<typeof parse>['body'] {
  try {
    return parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true }).body;
  } catch (cause) {
    const { loc, message } = cause as SyntaxError & { loc: { line: number } };
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new Error(`${placeOf(url, loc.line)}: SyntaxError: ${reason}`, { cause });
  }
}

function readSource(url: string): Source {
  const text = readFileSync(new URL(url), 'utf8');
  const imports = statementsOf(url, text).flatMap((statement) => {
    if (!('source' in statement) || !statement.source) return [];
    const { value, start, end, loc } = statement.source;
    const [specifier, place] = [String(value), placeOf(url, loc!.start.line)];
    const path = RELATIVE.test(specifier) ? fileURLToPath(new URL(specifier, url)) : '';
    if (path && !existsSync(path)) throw new Error(`${place}: there is no file ${specifier}`);
    return { specifier, url: JAVASCRIPT.test(path) ? urlOf(path) : null, start, end, place };
  });
  return { url, text, imports };
}

/** A file, and after it every file that it imports by a relative path. None of them is run. */
export function readSources(path: string): Source[] {
  const urls = new Set([urlOf(path)]);
  const sources: Source[] = [];
  for (const url of urls) {
    sources.push(readSource(url));
    for (const each of sources.at(-1)!.imports) if (each.url) urls.add(each.url);
  }
  return sources;
}
