// Whether opening a study scales: ten times the moves should take ten times as long, in each format.
import { newGame, readRecords, seededRandom, writeRecord, writeSgf } from '@inarow/engine';
import { mainLineOf, sizeOf } from '@inarow/engine/internal';

const SIZES = [10_000, 100_000];
const LONGEST_LINE = 40;
const MOVES_READ = 700_000;

/** Lines of random length that branch off anywhere. One move in ten has a comment, and one a mark. */
function randomStudy(size) {
  const random = seededRandom(1);
  const tree = { move: '', mark: null, comments: [], children: [] };
  const places = [{ node: tree, position: newGame('gomoku'), depth: 0 }];
  for (let [from] = places; places.length <= size;) {
    if (from.depth === LONGEST_LINE || from.position.outcome || random() < 0.2) {
      from = places[Math.floor(random() * places.length)];
      continue;
    }
    const move = from.position.randomMove(random);
    if (from.node.children.some((child) => child.move === move)) continue;
    const comments = random() < 0.1 ? ['White has to answer this at once.'] : [];
    const node = { move, mark: random() < 0.1 ? '!' : null, comments, children: [] };
    from.node.children.push(node);
    from = { node, position: from.position.play(move), depth: from.depth + 1 };
    places.push(from);
  }
  return { position: newGame('gomoku', { moves: mainLineOf(tree) }), tree };
}

function libraryNodes({ children }) {
  return children
    .map((node, at) => {
      const point = 16 * (15 - Number(node.move.slice(1))) + node.move.charCodeAt(0) - 96;
      const [text] = node.comments;
      const flags =
        (at < children.length - 1 ? 0x80 : 0) |
        (node.children.length ? 0 : 0x40) |
        (text ? 0x08 : 0);
      const comment = text ? text + '\0'.repeat(2 - (text.length % 2)) : '';
      return String.fromCharCode(point, flags) + comment + libraryNodes(node);
    })
    .join('');
}

const onOneLine = (text) => text.replaceAll('\n', ' ');
const FORMATS = {
  '.inarow': writeRecord,
  '.inarow on one line': (study) => onOneLine(writeRecord(study)),
  'Bare moves on one line': (study) => onOneLine(writeRecord(study).replace(/^\[.*\n/gm, '')),
  SGF: writeSgf,
  'SGF on one line': (study) => onOneLine(writeSgf(study)),
  '.lib': ({ tree }) => `\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}${libraryNodes(tree)}`,
};

/**
 * The mean, in milliseconds. Each size reads as many moves in all, so that each pays its share of the
 * garbage collections, which a median of short runs would leave out.
 */
function timeToOpen(bytes, size) {
  const trials = MOVES_READ / size;
  let total = 0;
  for (let trial = 0; trial < trials; trial++) {
    const before = performance.now();
    const records = readRecords(bytes, { game: 'gomoku' });
    total += performance.now() - before;
    if (!records.ok) throw records.error;
    if (sizeOf(records.value[0].tree) !== size) throw new Error('moves were lost');
  }
  return total / trials;
}

console.log('Opening a study of gomoku with 10,000 and 100,000 moves, and the ratio of the times');
const studies = SIZES.map(randomStudy);
for (const [name, write] of Object.entries(FORMATS)) {
  const files = studies.map((study) => Buffer.from(write(study), 'latin1'));
  // The large one goes first, so that the small one is not slowed by code that is still cold.
  const [large, small] = [1, 0].map((at) => timeToOpen(files[at], SIZES[at]));
  const times = [small, large].map((ms) => `${ms.toFixed(0).padStart(5)} ms`).join('  ');
  console.log(`  ${name.padEnd(23)}${times}  ${(large / small).toFixed(1).padStart(5)}`);
}
