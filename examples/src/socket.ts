// A player on the other side of a socket: a position goes out as JSON, and a move comes back.
import { createBot } from '@inarow/ai';
import { newGame, playGame, printMoves, type Player } from '@inarow/engine';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

async function serve(socket: Socket, player: Player): Promise<void> {
  for await (const line of createInterface({ input: socket })) {
    const { game, moves } = JSON.parse(line) as { game: string; moves: string[] };
    socket.write(`${await player.chooseMove({ position: newGame(game, { moves }) })}\n`);
  }
}

function remotePlayer(socket: Socket): Player {
  const replies = createInterface({ input: socket })[Symbol.asyncIterator]();
  return {
    async chooseMove({ position }) {
      socket.write(`${JSON.stringify(position)}\n`);
      const reply = await replies.next();
      if (reply.done) throw new Error('the other side hung up');
      return reply.value;
    },
  };
}

const server = createServer((socket) => {
  serve(socket, createBot('hard', { seed: 1 })).catch(() => socket.destroy());
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const socket = connect((server.address() as AddressInfo).port, '127.0.0.1');

await playGame({
  position: newGame('tictactoe'),
  players: [remotePlayer(socket), createBot('hard', { seed: 2 })],
  spectators: [printMoves()],
});
socket.end();
server.close();
