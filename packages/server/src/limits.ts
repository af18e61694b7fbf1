import { denied, granted, type Reply } from '@inarow/session/online';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

/** The bytes of a request's body, or of a socket's message. This one is never lifted. */
export const LARGEST_MESSAGE = 16_384;

/** Each is `points` in `duration` seconds, in each process. A class of 60 stays well below them. */
const RATES = {
  /** For each address. */
  requests: { points: 3000, duration: 10, what: 'requests from this address' },
  players: { points: 300, duration: 600, what: 'new players from this address' },
  matches: { points: 1000, duration: 600, what: 'new matches from this address' },
  passphrases: { points: 300, duration: 600, what: 'passphrases from this address' },
  exports: { points: 300, duration: 60, what: 'exports from this address' },
  /** For each player. */
  confirmations: { points: 10, duration: 600, what: 'wrong passphrases' },
  actions: { points: 1000, duration: 10, what: 'actions by this player' },
} as const;

/** Sockets and waiting requests. */
const CONNECTIONS_PER_ADDRESS = 600;
const CONNECTIONS = 10_000;
const OPEN_MATCHES_PER_PLAYER = 50;
const RETRY_SECONDS = 30;

const ALLOWED = granted(null);

/** One household has a whole /64 of IPv6 addresses, so those count as one. */
function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address.replace(/^::ffff:/, '');
  const [head = [], tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** How much one address or one player may ask of the server. */
export class Limits {
  readonly #isOn: boolean;
  readonly #rates = new Map(
    Object.entries(RATES).map(([name, { points, duration }]) => [
      name,
      new RateLimiterMemory({ points, duration }),
    ]),
  );
  readonly #connections = new Map<string, number>();
  #allConnections = 0;

  constructor(isOn: boolean) {
    this.#isOn = isOn;
  }

  get connections(): number {
    return this.#allConnections;
  }

  /** Counts one more of something, for an address or a player's id. */
  async spend(rate: keyof typeof RATES, who: string): Promise<Reply<null>> {
    if (!this.#isOn) return ALLOWED;
    try {
      await this.#rates.get(rate)!.consume(networkOf(who));
      return ALLOWED;
    } catch (spent) {
      const seconds = Math.max(1, Math.ceil((spent as RateLimiterRes).msBeforeNext / 1000));
      const message = `there were too many ${RATES[rate].what}; try again in ${seconds} s`;
      return denied('too-many', message, seconds);
    }
  }

  /** Counts a connection, and gives the way to end it, which must be called once. */
  connect(address: string): Reply<() => void> {
    const network = networkOf(address);
    const held = this.#connections.get(network) ?? 0;
    if (this.#isOn && (held >= CONNECTIONS_PER_ADDRESS || this.#allConnections >= CONNECTIONS)) {
      const whose = held >= CONNECTIONS_PER_ADDRESS ? 'from this address' : 'to this server';
      return denied('too-many', `there are too many connections ${whose}`, RETRY_SECONDS);
    }
    this.#count(network, 1);
    return granted(() => this.#count(network, -1));
  }

  async mayOpenMatch(countOpen: () => Promise<number>): Promise<Reply<null>> {
    if (!this.#isOn || (await countOpen()) < OPEN_MATCHES_PER_PLAYER) return ALLOWED;
    const message = `you have ${OPEN_MATCHES_PER_PLAYER} open matches; finish or abort one first`;
    return denied('too-many', message, RETRY_SECONDS);
  }

  #count(network: string, step: number): void {
    const held = (this.#connections.get(network) ?? 0) + step;
    if (held > 0) this.#connections.set(network, held);
    else this.#connections.delete(network);
    this.#allConnections += step;
  }
}
