// The least that a server can do for a move: one committed write, and one message to the opponent.
import Libsql from 'libsql';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Server } from 'socket.io';

const file = new Libsql(join(process.argv[2], 'relay.db'));
file.exec('pragma journal_mode = wal; pragma synchronous = full');
file.exec('create table games (id text primary key, move text)');
const write = file.prepare('insert or replace into games values (?, ?)');

const http = createServer().listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${http.address().port}/`),
);
new Server(http, { transports: ['websocket'] }).on('connection', (socket) => {
  const { id } = socket.handshake.auth;
  void socket.join(id);
  socket.on('move', (move, acknowledge) => {
    write.run([id, move]);
    socket.to(id).emit('update', move);
    acknowledge();
  });
});
