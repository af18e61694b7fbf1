import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';

/**
 * Stands between the apps and a server. `meddle(text, isUp)` decides about each message: it gives
 * `drop`, `cut`, the milliseconds to hold it up for, another message to pass on, or nothing.
 */
export async function proxyTo(server, meddle = () => undefined) {
  const front = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(front, 'listening');
  const address = `http://127.0.0.1:${front.address().port}/`;
  const cut = () => front.clients.forEach((near) => near.terminate());
  const proxy = { address, meddle, cut, linkTo: (id) => `${address}#/match/${id}` };
  onTestFinished(() => (cut(), front.close()));

  front.on('connection', (near, { url }) => {
    const far = new WebSocket(new URL(url, server.address.replace('http', 'ws')));
    const end = () => [near, far].forEach((each) => each.terminate());
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      // Like a real connection, it never lets one message overtake another.
      let line = Promise.resolve();
      from.on('close', end).on('error', end);
      from.on('message', (data) => {
        const fate = proxy.meddle(String(data), from === near);
        line = line.then(async () => {
          if (fate === 'cut') return end();
          if (typeof fate === 'number') await sleep(fate);
          if (fate !== 'drop') to.send(fate?.text ?? String(data), () => undefined);
        });
      });
    }
  });
  return proxy;
}

/** Meddles with the first message that matches, and with no other. */
export function first(pattern, fate) {
  let isDone = false;
  return (text) => (isDone || !pattern.test(text) ? undefined : ((isDone = true), fate));
}
