import { isLoopback, readServerAddress } from '@inarow/session/online';
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import proxyAddress from 'proxy-addr';

export interface AddressOptions {
  /** The address to listen on. `0.0.0.0` and `::` stand for all. */
  readonly host: string;
  /** Where others reach the server, as `readServerAddress` writes it. */
  readonly url?: string | undefined;
  /** The addresses or ranges of the proxies whose `X-Forwarded-*` headers are believed. */
  readonly trustProxy?: readonly string[] | undefined;
}

const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const VIRTUAL = /^(docker|br-|veth|virbr|vboxnet|vmnet|vEthernet|utun|tun|tap)/;

/** The address under which this machine is most likely known on the local network. */
function lanAddress(): string | undefined {
  const found = Object.entries(networkInterfaces()).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, rank: 2 * +VIRTUAL.test(name) + +!PRIVATE.test(address) })),
  );
  return found.sort((a, b) => a.rank - b.rank)[0]?.address;
}

const httpAt = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

const firstOf = (header: string | string[] | undefined): string | undefined =>
  header?.toString().split(',')[0]!.trim();

/** The addresses of a server, and of its clients. */
export class Addresses {
  readonly #options: AddressOptions;
  readonly #trusts: (address: string, hop: number) => boolean;
  /** The path of the public address without its last slash, such as `/games`. */
  readonly prefix: string;
  /** Where this machine reaches the server. */
  own = '';
  /** Where others reach the server, or null if that is not known or they cannot. */
  forOthers: string | null = null;

  constructor(options: AddressOptions) {
    this.#options = options;
    this.#trusts = proxyAddress.compile([...(options.trustProxy ?? [])]);
    this.prefix = options.url ? new URL(options.url).pathname.slice(0, -1) : '';
  }

  listeningOn(port: number): void {
    const { host, url } = this.#options;
    const isEverywhere = host === '0.0.0.0' || host === '::';
    const lan = isEverywhere ? lanAddress() : undefined;
    this.own = httpAt(isEverywhere ? '127.0.0.1' : host, port);
    this.forOthers = url ?? (lan ? httpAt(lan, port) : isLoopback(this.own) ? null : this.own);
  }

  /** The client's address. */
  of(request: IncomingMessage): string {
    return request.socket.remoteAddress ? proxyAddress(request, this.#trusts) : '';
  }

  /** The address to put in the links that answer a request. */
  forLinks({ headers, socket }: IncomingMessage): string {
    if (this.#options.url) return this.#options.url;
    const forwarded = this.#trusts(socket.remoteAddress ?? '', 0) ? headers : {};
    const scheme = firstOf(forwarded['x-forwarded-proto']) ?? 'http';
    const host = firstOf(forwarded['x-forwarded-host']) ?? headers.host ?? '';
    const asked = /^[\w.:[\]-]+$/.test(host) ? readServerAddress(`${scheme}://${host}`) : null;
    const used = asked?.ok ? asked.value : this.own;
    return isLoopback(used) ? (this.forOthers ?? used) : used;
  }

  /** Lets a proxy pass requests on with the public path in front of them, or without. */
  stripPrefix(request: IncomingMessage): void {
    if (request.url?.startsWith(`${this.prefix}/`))
      request.url = request.url.slice(this.prefix.length);
  }
}
