// How long a study takes to open, to step through and to change, at 10,000 moves and at 100,000.
import { newGame, seededRandom } from '@inarow/engine';
import { leaf, randomBelow, sizeOf, withLine } from '@inarow/engine/internal';
import { MatchStore, memoryStorage, SYSTEM } from '../src/index.js';
import { StudyBoard, studyOfPosition, StudyStore } from '../src/study/index.js';

const SIZES = [10_000, 100_000];
const [RUNS, STEPS, LINE] = [5, 2000, 8];
const thinker = { run: () => new Promise(() => undefined) };

/** Each new line leaves an earlier one at a random move. */
function randomTree(size) {
  const random = seededRandom(size);
  const forks = [newGame('gomoku')];
  let tree = leaf();
  while (sizeOf(tree) < size) {
    let position = forks[randomBelow(random, forks.length)];
    for (let move = 0; move < LINE && !position.outcome; move++) {
      forks.push((position = position.play(position.randomMove(random))));
    }
    tree = withLine(tree, position.moves);
  }
  return tree;
}

async function medianOf(count, action) {
  const times = [];
  for (let run = 0; run < count; run++) {
    const start = performance.now();
    await action(run);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[count >> 1];
}

const opening = [];
for (const size of SIZES) {
  const store = new StudyStore(new MatchStore(memoryStorage(), console.error, SYSTEM));
  const study = { ...studyOfPosition(newGame('gomoku'), SYSTEM), tree: randomTree(size) };
  await store.save(study, null);
  let board;
  const open = await medianOf(RUNS, async () => {
    board = new StudyBoard(await store.load(study.id), { store, thinker });
    board.subscribe(() => undefined);
  });
  const step = await medianOf(
    STEPS,
    (run) => (run % 5 < 4 && board.forward()) || board.variation(),
  );
  const save = await medianOf(RUNS, () => board.toggleMark('!') && board.saved);
  opening.push(open);
  console.log(
    `${size} moves: opens in ${open.toFixed(0)} ms, a step takes ${step.toFixed(2)} ms, a save ${save.toFixed(0)} ms`,
  );
}
console.log(
  `Ten times the moves take ${(opening[1] / opening[0]).toFixed(1)} times as long to open`,
);
