import { expect } from 'vitest';
import { scratchFolder, start } from './command.js';

/** A server that lasts as long as the test. `stop` kills it, and `serve(server)` brings it back. */
export async function serve({ home = scratchFolder(), address = 'http://127.0.0.1:0/' } = {}) {
  const running = start(['serve', '--port', new URL(address).port], { home });
  const [found] = await running.prints(/http:\S+/);
  const stop = () => (running.child.kill('SIGKILL'), running.finished);
  return { home, address: found, stop };
}

export const LINK = /http:\S+#\/match\/[\w-]+/;

async function call(server, path, { token, body } = {}) {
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
    sees,
    asks: async (type) => act(await sees(), { type }),
    async plays(moves) {
      for (const move of moves.split(' ')) await act(await sees(isToMove), { type: 'move', move });
    },
  };
}
