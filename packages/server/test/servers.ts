import { createBot } from '@inarow/ai';
import { newGame } from '@inarow/engine';
import { MatchStore, memoryStorage, playMove, SYSTEM } from '@inarow/session';
import { Club, inviteOnline, openOnline, readMatchLink } from '@inarow/session/remote';
import { directThinker } from '@inarow/session/worker';
import Libsql from 'libsql';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { Operator, startServer } from '../src/index.js';

export const STARTER_WINS = 'a1 a2 b1 b2 c1';

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

export function valueOf(reply) {
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.value;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bots that think on the test's own thread. */
const nearBots = {
  threads: 1,
  run: async ({ game, board, moves, level, time }) =>
    createBot(level).chooseMove({ position: newGame(game, { board, moves }), time }),
  close: async () => undefined,
};

/** Calls the HTTP API at an address, and resolves to the status, the headers and the body. */
const apiAt = (address) => async (line, token, body, headers) => {
  const [method, path] = line.split(' ');
  const response = await fetch(`${address}api/v1${path}`, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const isJson = response.headers.get('content-type')?.includes('json');
  const { status } = response;
  return { status, headers: response.headers, body: await response[isJson ? 'json' : 'text']() };
};

/** A server on a free port, which is closed when the test ends. */
export async function serverOn(folder = scratchFolder(), options = {}) {
  const logged = [];
  const log = { level: 'debug', to: { write: (line) => logged.push(line) } };
  const usual = { host: '127.0.0.1', port: 0, data: { folder }, bots: nearBots, log };
  const server = await startServer({ ...usual, ...options });
  onTestFinished(() => server.close());
  const api = apiAt(server.address);

  /** Runs SQL on the server's database, as another process would. */
  function sql(text) {
    const file = new Libsql(join(folder, 'inarow.db'));
    try {
      file.exec('pragma busy_timeout = 5000');
      const statement = file.prepare(text);
      return statement.reader ? statement.all() : statement.run();
    } finally {
      file.close();
    }
  }

  return {
    ...{ ...server, folder, logged, api, sql },
    port: Number(new URL(server.address).port),
    async operator() {
      const operator = await Operator.open({ folder });
      onTestFinished(() => operator.close());
      return operator;
    },
    text: async (path) => (await fetch(server.address + path)).text(),
    player: async (name) => (await api('POST /players', null, { name })).body,
    /** Moves the server's time on, and resolves once the server has noticed. */
    async skip(ms) {
      sql(`update uptime set elapsed = elapsed + ${ms}`);
      const [{ elapsed }] = sql('select elapsed from uptime');
      await eventually(() =>
        expect(sql('select min(seen) as seen from processes')[0].seen).toBeGreaterThan(elapsed),
      );
    },
  };
}

/** A match over HTTP that Ada has made, with Bob, Cy and Di in its open seats. */
export async function tableAt(server, invitation = {}) {
  const players = [await server.player('Ada')];
  const made = await server.api('POST /matches', players[0].token, {
    game: 'tictactoe',
    ...invitation,
  });
  const path = `/matches/${made.body.id}`;
  for (const name of ['Bob', 'Cy', 'Di'].slice(0, made.body.seats.filter((seat) => !seat).length)) {
    players.push(await server.player(name));
    await server.api(`POST ${path}/join`, players.at(-1).token, {});
  }
  const get = async (query = '') => (await server.api(`GET ${path}${query}`)).body;
  async function act(player, type, more = {}) {
    const body = { revision: more.revision ?? (await get()).revision, type, ...more };
    return server.api(`POST ${path}/actions`, player.token, body);
  }
  /** Plays moves for whoever is to move, and resolves to the match after the last. */
  async function play(moves) {
    for (const move of moves.split(' ')) {
      const { seats, turn } = await get();
      const { status } = await act(
        players.find(({ id }) => id === seats[turn - 1].id),
        'move',
        { move },
      );
      expect(status).toBe(200);
    }
    return get();
  }
  const [ada, bob, cy] = players;
  return { id: made.body.id, path, ada, bob, cy, get, act, play };
}

/** One person's device: its storage, and the hosts that it opens. */
export function device(files = new Map(), environment = SYSTEM) {
  const store = new MatchStore(memoryStorage(files), (warning) => expect.fail(warning), SYSTEM);
  const options = { store, environment, thinker: directThinker };
  function kept(reply) {
    const host = valueOf(reply);
    onTestFinished(() => host.close());
    return host;
  }
  const open = async (link, more) =>
    kept(await openOnline(valueOf(readMatchLink(link)), { ...options, ...more }));
  return {
    ...{ files, store, options, open },
    invite: async (address, invitation, more) =>
      kept(
        await inviteOnline(
          address,
          { game: 'tictactoe', ...invitation },
          { ...options, name: 'Ada', ...more },
        ),
      ),
    async club(address) {
      const club = valueOf(await Club.open(address, options));
      onTestFinished(() => club.close());
      return club;
    },
    async join(link, name = 'Bob', more = {}) {
      const host = await open(link, more);
      valueOf(await host.join(name));
      return host;
    },
  };
}

export const until = (host, holds) =>
  new Promise((resolve) => host.subscribe((state) => holds(state) && resolve(state)));

export const movesOf = (host) => host.state.position.moves.join(' ');

/** Plays each move on whichever host is to make it. */
export async function playAll(hosts, moves) {
  for (const move of moves.split(' ')) {
    const mover = hosts.find(({ state }) => state.acceptsMove);
    valueOf(await playMove(mover, move));
    await eventually(() => expect(hosts.map(movesOf)).toEqual(hosts.map(() => movesOf(mover))));
  }
}

/** A bare connection, for messages that no app would send. */
export function socketTo({ address }, protocol = 1) {
  const socket = io(address, { transports: ['websocket'], auth: { protocol }, forceNew: true });
  const heard = [];
  socket.onAny((name) => heard.push(name));
  onTestFinished(() => void socket.disconnect());
  return { socket, heard, ask: (name, body) => socket.emitWithAck(name, body) };
}
