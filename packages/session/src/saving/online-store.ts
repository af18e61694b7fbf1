import { InarowError } from '@inarow/engine';
import * as v from 'valibot';
import { readText, type GuardedStorage } from './guarded-storage.js';
import { parseJson } from './settings.js';
import type { Storage } from './storage.js';

/** A file of its own, because the tokens in it must never go into a backup or an export. */
const KEY = 'online.json';
const FORMAT_VERSION = 1;
const MOST_MATCHES = 20;

const VERSIONED = v.object({ version: v.number() });

const STORED = v.object({
  accounts: v.array(
    v.object({ server: v.string(), id: v.string(), name: v.string(), token: v.string() }),
  ),
  matches: v.array(v.object({ link: v.string(), title: v.string() })),
});

type Stored = v.InferOutput<typeof STORED>;

/** Who the user is on one server. Its token is sent to that address and to no other. */
export type Account = Stored['accounts'][number];

/** An online match in which the user has a seat, and that was not over when it was last seen. */
export type OpenMatch = Stored['matches'][number];

const NOTHING: Stored = { accounts: [], matches: [] };

function read(text: string): Stored | InarowError {
  const json = parseJson(text);
  if (v.is(VERSIONED, json) && json.version > FORMAT_VERSION) {
    return new InarowError('newer-format', `format version ${json.version} needs a newer inarow`);
  }
  const parsed = v.safeParse(STORED, json);
  return parsed.success ? parsed.output : new InarowError('bad-record', 'it lists no accounts');
}

/** The user's accounts and open matches. Where they cannot be stored, they last as long as the program. */
export class OnlineStore {
  readonly #storage: GuardedStorage;
  #unsaved: Stored | null = null;

  constructor(storage: GuardedStorage) {
    this.#storage = storage;
  }

  async account(server: string): Promise<Account | null> {
    return (await this.#read()).accounts.find((each) => each.server === server) ?? null;
  }

  /** The name that the user last played under, to fill a form with. */
  async name(): Promise<string | null> {
    return (await this.#read()).accounts[0]?.name ?? null;
  }

  /** The one that was opened last comes first. */
  async matches(): Promise<readonly OpenMatch[]> {
    return (await this.#read()).matches;
  }

  /**
   * Stores an account in place of the one with the token `replaced`. If another window has stored a
   * different one meanwhile, that one stays and is returned, so that both are the same player.
   */
  async keepAccount(account: Account, replaced: string | null): Promise<Account> {
    const isHere = ({ server }: Account): boolean => server === account.server;
    const { accounts } = await this.#update((old) => {
      const held = old.accounts.find(isHere);
      if (held && held.token !== replaced) return old;
      return { ...old, accounts: [account, ...old.accounts.filter((each) => !isHere(each))] };
    });
    return accounts.find(isHere)!;
  }

  /** Forgets the account on a server, and the matches that it has there. */
  async forgetServer(server: string): Promise<void> {
    await this.#update(({ accounts, matches }) => ({
      accounts: accounts.filter((each) => each.server !== server),
      matches: matches.filter(({ link }) => !link.startsWith(`${server}#`)),
    }));
  }

  async keepMatch(match: OpenMatch): Promise<void> {
    await this.#update((old) => {
      const others = old.matches.filter(({ link }) => link !== match.link);
      return { ...old, matches: [match, ...others].slice(0, MOST_MATCHES) };
    });
  }

  async forgetMatch(link: string): Promise<void> {
    if (!(await this.matches()).some((match) => match.link === link)) return;
    await this.#update((old) => ({
      ...old,
      matches: old.matches.filter((match) => match.link !== link),
    }));
  }

  async #read(): Promise<Stored> {
    const text = await this.#storage.look((storage) => readText(storage, KEY), null);
    const stored = this.#unsaved ?? (text === null ? NOTHING : read(text));
    return stored instanceof InarowError ? NOTHING : stored;
  }

  async #update(change: (old: Stored) => Stored): Promise<Stored> {
    const saved = await this.#storage.change(async (storage) => {
      const old = await this.#load(storage);
      const stored = old && change(this.#unsaved ?? old);
      const text = JSON.stringify({ version: FORMAT_VERSION, ...stored }, null, 2);
      if (stored) await storage.write(KEY, `${text}\n`);
      return stored;
    }, null);
    this.#unsaved = saved ? null : change(await this.#read());
    return saved ?? this.#unsaved!;
  }

  /** Null if the file is from a newer inarow, and so must not be written over. */
  async #load(storage: Storage): Promise<Stored | null> {
    const text = await readText(storage, KEY);
    const stored = text === null ? NOTHING : read(text);
    if (!(stored instanceof InarowError)) return stored;
    return (await this.#storage.refuse(KEY, stored)) ? NOTHING : null;
  }
}
