import { newGame, type Random } from '@inarow/engine';
import { pick, randomBelow } from '@inarow/engine/internal';
import { Root, type Candidate } from '../../src/games/ultimate/root.js';
import { chanceOf, isFinal } from '../../src/games/ultimate/scores.js';
import type { NetworkSearch } from '../../src/games/ultimate/network-search.js';
import { Budget } from '../../src/search/budget.js';
import { CERTAIN, SAMPLE, TARGET } from './layout.js';
import { sampleOf } from './samples.js';

/** The search has the rules, and reads only the marks. */
const EMPTY_BOARD = newGame('ultimate');
const LONGEST_RANDOM_OPENING = 8;
/** How often a game goes on with a random move. */
const STRAYING = 0.03;
/** How often a random move is tried aside. Most of what a search rates follows a poor move. */
const GLANCING = 0.5;
/** How much of a label comes from the rest of the game, and not from the position's own search. */
const HINDSIGHT = 0.6;

function bestMove(search: NetworkSearch, nodes: number, random: Random): Candidate {
  search.table.age();
  const root = new Root(search, new Budget({ nodes }), random, 1);
  for (const slices = root.decide(); !slices.next().done;);
  return root.ranking[0]!;
}

function labelled(sample: Uint16Array, chance: number): Uint16Array {
  sample[TARGET] = Math.round(chance * CERTAIN);
  return sample;
}

/** The samples of one game against itself. */
function playGame(search: NetworkSearch, nodes: number, random: Random): Uint16Array[] {
  const { board, core } = search;
  const opening = 1 + randomBelow(random, LONGEST_RANDOM_OPENING);
  const line: { sample: Uint16Array; chance: number; strayed: boolean }[] = [];
  const samples: Uint16Array[] = [];
  board.reset(EMPTY_BOARD);
  for (;;) {
    const best = bestMove(search, nodes, random);
    const other = pick(random, board.legalMoves());
    const playable = other !== best.move && !isFinal(board.preview(other));
    const strayed = playable && (board.ply < opening || random() < STRAYING);
    line.push({ sample: sampleOf(core), chance: chanceOf(best.score), strayed });
    if (isFinal(best.rating)) break;
    if (playable && !strayed && random() < GLANCING) {
      board.play(other);
      samples.push(labelled(sampleOf(core), chanceOf(bestMove(search, nodes, random).score)));
      board.undo();
    }
    board.play(strayed ? other : best.move);
  }

  let label = 1 - line.at(-1)!.chance;
  for (const { sample, chance, strayed } of line.reverse()) {
    label = strayed ? chance : chance + HINDSIGHT * (1 - label - chance);
    samples.push(labelled(sample, label));
  }
  return samples;
}

/** This many samples, from games with searches of this many nodes. */
export function selfPlay(
  search: NetworkSearch,
  nodes: number,
  count: number,
  random: Random,
): Uint16Array {
  const words = new Uint16Array(count * SAMPLE);
  for (let done = 0; done < count;) {
    for (const sample of playGame(search, nodes, random).slice(0, count - done)) {
      words.set(sample, done++ * SAMPLE);
    }
  }
  return words;
}
