import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder, start } from './command.js';

/** A server that lasts as long as the test. `stop` kills it, and `serve(server)` brings it back. */
export async function serve({
  home = scratchFolder(),
  address = 'http://127.0.0.1:0/',
  flags = [],
} = {}) {
  const running = start(['serve', '--port', new URL(address).port, ...flags], { home });
  const [found] = await running.prints(/http:\S+/);
  const stop = () => (running.child.kill('SIGKILL'), running.finished);
  return { home, address: found, stop };
}

/** The address of a relay to a server. It replaces a word in each answer by one of the same length. */
export async function tampering(address, word, forgery) {
  expect(forgery).toHaveLength(word.length);
  const relay = createServer((client) => {
    const server = connect(new URL(address).port, '127.0.0.1').setEncoding('latin1');
    client.pipe(server);
    server.on('data', (text) => client.write(text.replaceAll(word, forgery), 'latin1'));
    for (const [one, other] of [
      [client, server],
      [server, client],
    ]) {
      one.on('error', () => undefined).on('close', () => other.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  return `http://127.0.0.1:${relay.address().port}/`;
}

export const LINK = /http:\S+#\/match\/[\w-]+/;

export async function call(server, path, { token, body } = {}) {
  const response = await fetch(`${server}api/v1/${path}`, {
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  const answer = await response.json();
  expect(answer.error).toBeUndefined();
  return answer;
}

/** Someone who plays through the HTTP API, in the match at a link or in a new one. */
export async function friend(name, where, invitation) {
  const [server, linked] = where.split('#/match/');
  const { token } = await call(server, 'players', { body: { name } });
  const path = linked ? `matches/${linked}/join` : 'matches';
  const { id, url } = await call(server, path, { token, body: invitation ?? {} });
  return player(name, token, id, url, server);
}

function player(name, token, id, url, server) {
  /** Waits until the match passes a check. */
  async function sees(holds = () => true) {
    let match = await call(server, `matches/${id}`, { token });
    while (!holds(match))
      match = await call(server, `matches/${id}?after=${match.revision}`, { token });
    return match;
  }
  const act = ({ revision }, action) =>
    call(server, `matches/${id}/actions`, { token, body: { revision, ...action } });
  const isToMove = ({ status, seats, turn }) =>
    status === 'playing' && seats[turn - 1].name === name;
  return {
    link: url,
    at: (other) => player(name, token, id, url, other),
    sees,
    asks: async (type) => act(await sees(), { type }),
    async plays(moves) {
      let match;
      for (const move of moves.split(' '))
        match = await act(await sees(isToMove), { type: 'move', move });
      return match;
    },
  };
}

/** Someone at a server's club, through the HTTP API. With a passphrase they keep their name. */
export async function member(name, server, passphrase) {
  const { id, token } = await call(server, 'players', { body: { name } });
  const send = (path, body) => call(server, path, { token, body });
  if (passphrase) await send('account/keep', { passphrase });
  const seated = (match) => player(name, token, match.id, match.url, server);
  return {
    ...{ id, token, send },
    seeks: async (terms) => seated(await send('seeks', terms)),
    challenges: async (against, terms) => seated(await send('matches', { ...terms, against })),
  };
}
