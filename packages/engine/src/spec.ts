import { InarowError } from './errors.js';
import { listOf, quote, suggest } from './text.js';

/**
 * One option of a spec: a list of words with the default first, a range of whole numbers, or text
 * that `read` turns into its written form (or `undefined`, when it is not what `expects` says).
 *
 * With `unwritten`, that word is the default and is left out of the spec and of the values. A game
 * can gain such an option without changing the specs that people have stored.
 */
export type Option =
  | readonly [string, ...string[]]
  | { readonly unwritten: string; readonly others: readonly string[] }
  | { readonly default: number | undefined; readonly min: number; readonly max: number }
  | {
      readonly default: string;
      readonly expects: string;
      readonly read: (text: string) => string | undefined;
    };

/** A game's options by lower-case name, in the order in which they are written. */
export type Options = Readonly<Record<string, Option>>;

/** The values that a spec gives to {@link Options}. */
export type OptionValues<Schema extends Options> = {
  readonly [Name in keyof Schema]: Schema[Name] extends readonly (infer Word extends string)[]
    ? Word
    : Schema[Name] extends { readonly others: readonly (infer Word extends string)[] }
      ? Word | undefined
      : Schema[Name] extends { readonly read: unknown }
        ? string
        : Schema[Name] extends { readonly default: number }
          ? number
          : number | undefined;
};

const LONGEST_SPEC = 500;

/** Splits `name:option=value,...` at the colon. */
export function splitSpec(spec: string): { name: string; options: string } {
  if (typeof spec !== 'string') {
    throw new InarowError('bad-argument', `a spec must be a string, not ${typeof spec}`);
  }
  const [name = '', ...rest] = spec.split(':');
  return { name: name.trim().toLowerCase(), options: rest.join(':') };
}

function readValue(name: string, option: Option, text: string): string | number {
  const refusal = (expected: string): InarowError =>
    new InarowError('bad-option', `${name} must be ${expected}, not ${quote(text)}`);
  if ('read' in option) {
    const value = option.read(text);
    if (value === undefined) throw refusal(option.expects);
    return value;
  }
  if ('min' in option) {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= option.min && value <= option.max) return value;
    throw refusal(`a whole number from ${option.min} to ${option.max}`);
  }
  const words = 'unwritten' in option ? [option.unwritten, ...option.others] : option;
  if (!words.includes(text)) throw refusal(listOf(words, 'or'));
  return text;
}

function unknownOption(owner: string, schema: Options, name: string): InarowError {
  const names = Object.keys(schema);
  const hint = names.length === 0 ? 'it takes none' : suggest(name, names);
  return new InarowError('bad-option', `${owner} has no option ${quote(name)}; ${hint}`);
}

/** Reads `option=value,...` for the game or bot `owner`, filling in `preset`, then the defaults. */
export function readOptions<Schema extends Options>(
  owner: string,
  schema: Schema,
  text: string,
  preset: Partial<OptionValues<Schema>> = {},
): OptionValues<Schema> {
  if (text.length > LONGEST_SPEC) {
    throw new InarowError('too-large', `a spec may be ${LONGEST_SPEC} characters long at most`);
  }
  const given = new Map<string, string | number>();
  for (const part of text.toLowerCase().split(',')) {
    if (part.trim() === '') continue;
    const [before = '', ...after] = part.split('=');
    const name = before.trim();
    if (!Object.hasOwn(schema, name)) throw unknownOption(owner, schema, name);
    if (after.length === 0) {
      throw new InarowError('bad-option', `${name} needs a value, as in ${name}=...`);
    }
    if (given.has(name)) throw new InarowError('bad-option', `${name} is given twice`);
    given.set(name, readValue(name, schema[name]!, after.join('=').trim()));
  }
  const values = Object.entries(schema).flatMap(([name, option]) => {
    const value = given.get(name) ?? preset[name];
    if (!('unwritten' in option)) {
      return [[name, value ?? ('default' in option ? option.default : option[0])]];
    }
    return value === undefined || value === option.unwritten ? [] : [[name, value]];
  });
  return Object.fromEntries(values) as OptionValues<Schema>;
}

/** The written form of a spec, with every option that has a value. */
export function writeSpec(
  name: string,
  values: Readonly<Record<string, string | number | undefined>>,
): string {
  const options = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([option, value]) => `${option}=${value}`);
  return options.length === 0 ? name : `${name}:${options.join(',')}`;
}
