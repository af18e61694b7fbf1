// A Gomocup brain that takes the first free point, written without any of our code.
//   node brain.js MANNER [ANSWER]...
// Each ANSWER is what it says to the next SWAP2BOARD. MANNER is `plain`, or one of:
//   turn-only   it knows neither BOARD nor RESTART
//   no-swap2    it does not know SWAP2BOARD, nor the lines that follow it
//   owners      it wants an owner on each stone of SWAP2BOARD
//   freestyle   it objects to every other rule
import { createInterface } from 'node:readline';

const [manner, ...answers] = process.argv.slice(2);
const UNKNOWN = { 'turn-only': ['BOARD', 'RESTART'], 'no-swap2': ['SWAP2BOARD'] }[manner] ?? [];

let size = 0;
let taken = new Set();
/** The command whose list of stones is being read. */
let list = null;

function move() {
  const point = (index) => `${index % size},${Math.floor(index / size)}`;
  let index = 0;
  while (taken.has(point(index))) index++;
  taken.add(point(index));
  return point(index);
}

function readStone(line) {
  const [x, y, owner] = line.split(',');
  taken.add(`${x},${y}`);
  return manner === 'owners' && !owner ? 'ERROR no owner' : null;
}

function answer(line) {
  const [command, first, second] = line.split(' ');
  if (list && command !== 'DONE') return readStone(line);
  switch (UNKNOWN.includes(command) ? '' : command) {
    case 'START':
    case 'RESTART':
      [size, taken] = [Number(first ?? size), new Set()];
      return 'OK';
    case 'INFO':
      return manner === 'freestyle' && first === 'rule' && second !== '0'
        ? `ERROR no rule ${second}`
        : null;
    case 'TURN':
      taken.add(first);
      return move();
    case 'BEGIN':
      return move();
    case 'BOARD':
    case 'SWAP2BOARD':
      [list, taken] = [command, new Set()];
      return null;
    case 'DONE': {
      const ended = list;
      list = null;
      return ended === 'BOARD' ? move() : ended ? answers.shift() : 'UNKNOWN DONE';
    }
    case 'END':
      return process.exit();
    default:
      return `UNKNOWN ${command}`;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const said = answer(line);
  if (said) console.log(said);
}
