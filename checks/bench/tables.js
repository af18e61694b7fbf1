// For each kind of server: how two players sit down, and how one of them moves. A table is a function
// that plays the move with a given number, and resolves once the opponent has it.
import { io } from 'socket.io-client';

const SIZE = 15;
/** Two squares for one player and then two for the other, shifted on each row, make no five. */
const SQUARES = [0, 1].map((side) =>
  Array.from({ length: SIZE * SIZE }, (_, at) => at).filter(
    (at) => (Math.floor((at % SIZE) / 2) + Math.floor(at / SIZE)) % 2 === side,
  ),
);
const squareOf = (number) => SQUARES[number % 2][Math.floor(number / 2)];
const nameOf = (square) => 'abcdefghijklmno'[square % SIZE] + (1 + Math.floor(square / SIZE));

const next = (socket, name, holds = () => true) =>
  new Promise((resolve) => {
    const listener = (...data) => holds(...data) && (socket.off(name, listener), resolve());
    socket.on(name, listener);
  });

async function connect(address, auth, sockets) {
  const socket = io(address, { transports: ['websocket'], auth, forceNew: true });
  sockets.push(socket);
  await next(socket, 'connect');
  return socket;
}

async function ask(socket, name, body) {
  const { ok, value, error } = await socket.emitWithAck(name, body);
  if (!ok) throw new Error(`${name}: ${error.message}`);
  return value;
}

export async function inarowTable(address, _, sockets) {
  const pair = await Promise.all([0, 1].map(() => connect(address, { protocol: 1 }, sockets)));
  const [ada, bob] = await Promise.all(pair.map((each) => ask(each, 'register', { name: 'Ada' })));
  const { id } = await ask(pair[0], 'create', { token: ada.token, game: 'gomoku', clock: '30+5' });
  await ask(pair[1], 'join', { token: bob.token, id });
  await Promise.all([ada, bob].map(({ token }, at) => ask(pair[at], 'watch', { token, id })));
  return (number) => {
    const action = { type: 'move', move: nameOf(squareOf(number)), revision: 2 + number };
    const heard = next(pair[1 - (number % 2)], 'update');
    return Promise.all([heard, ask(pair[number % 2], 'act', { ...action, thought: 4900 })]);
  };
}

export async function relayTable(address, id, sockets) {
  const pair = await Promise.all([0, 1].map(() => connect(address, { id }, sockets)));
  return (number) =>
    Promise.all([
      next(pair[1 - (number % 2)], 'update'),
      pair[number % 2].emitWithAck('move', nameOf(squareOf(number))),
    ]);
}

export async function boardgameTable(address, id, sockets) {
  const pair = [];
  for (const player of ['0', '1']) {
    const socket = await connect(`${address}gomoku`, {}, sockets);
    socket.emit('sync', id, player, undefined, 2);
    await next(socket, 'sync');
    pair.push(socket);
  }
  return (number) => {
    const playerID = String(number % 2);
    const payload = { type: 'place', args: [squareOf(number)], playerID };
    pair[number % 2].emit('update', { type: 'MAKE_MOVE', payload }, number, id, playerID);
    return next(pair[1 - (number % 2)], 'update', (_, state) => state._stateID === number + 1);
  };
}
