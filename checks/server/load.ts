// Players who move as fast as they can, and who notice if a server goes back on what it told them.
import { MatchStore, memoryStorage, playMove, SYSTEM } from '@inarow/session';
import { inviteOnline, openOnline, readMatchLink } from '@inarow/session/remote';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { call } from './serve.js';

const GAME = 'mnk:size=15,k=15';
const LENGTH = 200;
/** The squares in order, which make no line until the last row. */
const SCRIPT = Array.from(
  { length: LENGTH },
  (_, at) => 'abcdefghijklmno'[at % 15] + (1 + Math.floor(at / 15)),
);
const JOINED = 2;
const [HTTP_TABLES, SOCKET_TABLES] = [8, 2];

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

export class Load {
  /** How many moves were acknowledged, and how many requests got each status. */
  moves = { http: 0, socket: 0 };
  statuses = {};
  faults = [];
  #addresses;
  /** The number of acknowledged moves in each match. */
  #acknowledged = new Map();
  #hosts = new Set();
  #tables;
  #requests = 0;
  #isOn = true;

  /** Requests go to each of the addresses in turn. */
  constructor(...addresses) {
    this.#addresses = addresses;
    const repeat = async (play) => {
      while (this.#isOn) await play();
    };
    this.#tables = [
      ...Array.from({ length: HTTP_TABLES }, () => repeat(() => this.#overHttp())),
      ...Array.from({ length: SOCKET_TABLES }, () => repeat(() => this.#overSockets())),
    ];
    onTestFinished(() => this.#halt());
  }

  /** Resolves once more moves have been acknowledged, of both kinds unless only one is named. */
  async progress(kinds = ['http', 'socket']) {
    const before = { ...this.moves };
    // This spares the wait before the next attempt to connect.
    for (const host of this.#hosts) void host.refresh();
    const hasGrown = (kind) => this.moves[kind] > before[kind] + 4;
    await eventually(() => expect(this.faults.length > 0 || kinds.every(hasGrown)).toBe(true));
    expect(this.faults).toEqual([]);
  }

  /** Stops, compares every match with what was acknowledged, and gives all that was wrong. */
  async finish() {
    await this.#halt();
    await Promise.all(this.#tables);
    for (const id of this.#acknowledged.keys()) {
      this.#judge(id, (await this.#insist(`GET /matches/${id}`, null, undefined, true)).body);
    }
    return this.faults;
  }

  #halt() {
    this.#isOn = false;
    return Promise.all([...this.#hosts].map((host) => host.close()));
  }

  #judge(id, { moves = [], revision }) {
    const acknowledged = this.#acknowledged.get(id);
    if (moves.length < acknowledged) this.faults.push(`${id} lost move ${acknowledged}`);
    else if (revision !== JOINED + moves.length) this.faults.push(`${id} doubled a move`);
    if (!isDeepStrictEqual(moves, SCRIPT.slice(0, moves.length))) this.faults.push(`${id} differs`);
    this.#acknowledged.set(id, moves.length);
  }

  /** Sends the same request again until a server answers it. */
  async #insist(line, token, body, isLast = false) {
    while (this.#isOn || isLast) {
      const address = this.#addresses[this.#requests++ % this.#addresses.length];
      const answer = await call(address, line, token, body);
      this.statuses[answer.status] = (this.statuses[answer.status] ?? 0) + 1;
      if (answer.status !== 0 && answer.status !== 503) return answer;
      await sleep(20);
    }
    return { status: 0, body: {} };
  }

  async #overHttp() {
    const tokens = [];
    for (const name of ['Ada', 'Bob']) {
      tokens.push((await this.#insist('POST /players', null, { name })).body.token);
    }
    const { id } = (await this.#insist('POST /matches', tokens[0], { game: GAME })).body;
    if ((await this.#insist(`POST /matches/${id}/join`, tokens[1], {})).status !== 200) return;
    this.#acknowledged.set(id, 0);
    for (let at = 0; at < LENGTH; at = this.#acknowledged.get(id)) {
      const action = { revision: JOINED + at, type: 'move', move: SCRIPT[at] };
      let answer = await this.#insist(`POST /matches/${id}/actions`, tokens[at % 2], action);
      if (answer.status === 200) this.moves.http++;
      else answer = await this.#insist(`GET /matches/${id}`);
      if (answer.status === 0) return;
      this.#judge(id, answer.body);
      if (answer.status !== 200) return;
    }
  }

  async #overSockets() {
    const device = () => ({
      store: new MatchStore(memoryStorage(), expect.fail, SYSTEM),
      environment: SYSTEM,
    });
    const ada = await inviteOnline(this.#addresses[0], { game: GAME }, device());
    const id = ada.ok && readMatchLink(ada.value.state.online.link).value.id;
    const bob = id ? await openOnline({ server: this.#addresses.at(-1), id }, device()) : ada;
    const hosts = [ada, bob].flatMap(({ value }) => value ?? []);
    for (const host of hosts) this.#hosts.add(host);
    if (bob.ok && (await bob.value.join('Bob')).ok) await this.#playOn(hosts, id);
    for (const host of hosts) this.#hosts.delete(host);
    await Promise.all([sleep(20), ...hosts.map((host) => host.close())]);
  }

  async #playOn(hosts, id) {
    this.#acknowledged.set(id, 0);
    for (const host of hosts) {
      host.subscribe(({ notice }) => /gone back/.test(notice) && this.faults.push(`${id} lost`));
    }
    for (let at = 0; at < LENGTH && this.#isOn && this.faults.length === 0;) {
      const host = hosts[at % 2];
      if (!host.state.acceptsMove || host.state.position.moves.length !== at) await sleep(2);
      else if ((await playMove(host, SCRIPT[at])).ok) {
        this.#acknowledged.set(id, ++at);
        this.moves.socket++;
      } else if (this.#isOn) return void this.faults.push(`${id} refused move ${at + 1}`);
    }
  }
}
