// A bot that takes the first free square of k in a row, written without any of our code.
//   node bot.js PROTOCOL [FAULT] [PID_FILE]
// With a PID_FILE it starts two children, one in a session of its own, and notes all three there.
import { spawn } from 'node:child_process';
import { appendFileSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [protocol, fault, pidFile] = process.argv.slice(2);

if (pidFile) {
  const env = fault === 'crash-and-hide' ? { PATH: process.env.PATH } : process.env;
  const start = (detached) => spawn('sleep', ['600'], { detached, env, stdio: 'inherit' }).pid;
  const pids = [process.pid, start(false), start(true)];
  appendFileSync(pidFile, `${pids.join('\n')}\n`);
}

const say = (line) => process.stdout.write(line + (protocol === 'gomocup' ? '\r' : '\n'));
const nap = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

function flood(text) {
  for (;;) {
    try {
      writeSync(1, text.repeat(10_000));
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }
}

function answer(legal, illegal) {
  if (fault.startsWith('crash')) throw new TypeError('out of ideas');
  if (fault === 'hang') nap();
  if (fault === 'flood') flood(protocol === 'codingame' ? '\n' : 'MESSAGE hello\n');
  if (fault === 'endless-line') flood('x');
  if (fault === 'chatter') process.stderr.write('\x1b[2Jthinking\n'.repeat(300_000));
  say(fault === 'cheat' ? illegal : legal);
}

let taken = [];
let width = 3;
let listing = false;
let turn = [];

function gomocupMove() {
  const cell = (index) => `${index % width},${Math.floor(index / width)}`;
  let index = 0;
  while (taken.includes(cell(index))) index++;
  if (fault === 'suggest') return say(`SUGGEST ${cell(index)}`);
  taken.push(cell(index));
  say('MESSAGE Depth 3-7 | Eval -12');
  say('DEBUG 0,0');
  answer(cell(index), '99,0');
}

const SPEAK = {
  ugi(command, rest) {
    if (command === 'ugi' && fault === 'refuse') say('option name GameSpec type string');
    if (command === 'setoption' && fault === 'refuse') say('info string error: only tictactoe');
    if (command === 'ugi' && fault === 'ask-moves') say('option name LegalMoves type string');
    if (command === 'ugi') say('id name first\nugiok');
    if (command === 'isready') say('readyok');
    if (fault === 'no-fen' && rest.startsWith('fen')) say('info string error: only startpos');
    if (command === 'position') taken = rest.split(' ');
    if (command === 'quit' && fault !== 'stay') process.exit();
    if (command === 'quit') nap();
    if (command !== 'go') return;
    const free = 'a3 b3 c3 a2 b2 c2 a1 b1 c1'.split(' ').find((move) => !taken.includes(move));
    say('info depth 4 score cp 35\ninfo multipv 2 score cp 1\ninfo string score cp 2');
    answer(`info nodes 9\nbestmove ${free} ponder a1`, 'bestmove z9');
  },
  gomocup(command, rest) {
    if (command === 'END') process.exit();
    if (command === 'RESTART' && fault === 'no-restart') return say('UNKNOWN');
    if (command.endsWith('START')) {
      [taken, width] = [[], parseInt(rest) || width];
      say(fault === 'refuse' ? 'ERROR only 20' : 'OK');
    }
    if (command === 'TURN' || command === 'PLAY') taken.push(rest);
    if (command === 'PLAY') say(rest);
    if (listing && command !== 'DONE') taken.push(command.replace(/,\d$/, ''));
    if (command === 'BOARD' || command === 'DONE') listing = command === 'BOARD';
    if (['BEGIN', 'TURN', 'DONE'].includes(command)) gomocupMove();
  },
  codingame(first, rest) {
    turn.push(`${first} ${rest}`.trim());
    if (turn.length < 2 + Number(turn[1] ?? 1)) return;
    answer(`${turn[2]} good luck`, '9 9');
    turn = [];
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...rest] = line.split(' ');
  SPEAK[protocol](command, rest.join(' '));
}
