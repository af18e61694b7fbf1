// Node's module hooks for a game's files. Node may run them on a thread of their own.
import type { LoadHook, ResolveHook } from 'node:module';
import type { Source } from './sources.js';

export interface HookData {
  /** The URL that stands for `@inarow/engine`. */
  readonly engine: string;
  readonly sources: readonly Source[];
}

let engine = '';
const texts = new Map<string, string>();

export function initialize(data: HookData): void {
  engine = data.engine;
  for (const { url, text } of data.sources) texts.set(url, text);
}

export const resolve: ResolveHook = (specifier, context, next) =>
  specifier === '@inarow/engine' ? { url: engine, shortCircuit: true } : next(specifier, context);

/** A game's files are modules, whatever a `package.json` above them says or leaves out. */
export const load: LoadHook = (url, context, next) =>
  texts.has(url)
    ? { format: 'module', source: texts.get(url)!, shortCircuit: true }
    : next(url, context);
