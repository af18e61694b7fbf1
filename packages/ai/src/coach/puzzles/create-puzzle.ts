import { InarowError, type Position, type Random } from '@inarow/engine';
import { pick, requireInteger } from '@inarow/engine/internal';
import { randomFrom, requirePosition } from '../../arguments.js';
import { mostTurnsOf, requireMotif, type Motif } from '../motifs.js';
import { bankOf, varied } from './bank.js';
import { kitFor } from './best-play.js';
import { compose } from './compose.js';
import { generalKit, MOST_EXACT_TURNS } from './kit.js';
import type { Candidate, Puzzle } from './puzzle.js';
import { drawFrom, type Wish } from './wish.js';

/**
 * What {@link createPuzzle} takes. Without `motif`, `rating` and `turns`, the puzzle is a forced win
 * in one to five turns.
 */
export interface PuzzleOptions {
  /** Where the game that leads to the puzzle begins, usually `newGame(spec)`. It needs two seats. */
  readonly position: Position;
  /** The same seed gives the same puzzle on every machine. */
  readonly seed?: number | undefined;
  /**
   * The length to aim for: from 1 to 5, and in `gomoku` to 10. By default the seed picks one. Where
   * the game or the motif has none of that length, the puzzle has the nearest that was found.
   */
  readonly turns?: number | undefined;
  /** The idea that the puzzle must have. One that the game lacks is refused, with the choices. */
  readonly motif?: Motif | undefined;
  /** The rating to aim for, from 0 to 4000. By itself, it gives a defence one time in five. */
  readonly rating?: number | undefined;
  /** Rejects the promise. */
  readonly signal?: AbortSignal | undefined;
}

/** The lengths that a puzzle aims for by default. */
const LENGTHS = [1, 2, 2, 2, 3, 3, 3, 4, 4, 5];
const MOST_RATING = 4000;
const DEFENCE_SHARE = 0.2;
/** A longer puzzle is not worth looking for on the spot, if a bank has one. */
const MOST_FRESH_TURNS = 4;

function wishOf(options: PuzzleOptions, bank: readonly Candidate[], random: Random): Wish {
  const { motif, turns, rating } = options;
  if (turns !== undefined) return { motif: motif ?? 'win', turns, rating };
  if (rating !== undefined) {
    return { motif: motif ?? (random() < DEFENCE_SHARE ? 'defence' : 'win'), rating };
  }
  const kept = motif && motif !== 'win' ? drawFrom(bank, { motif }, random) : undefined;
  return { motif: motif ?? 'win', turns: kept?.turns ?? pick(random, LENGTHS) };
}

/** Makes a puzzle from a game between two of the levels, and proves it by search. */
export async function createPuzzle(options: PuzzleOptions): Promise<Puzzle> {
  requirePosition(options?.position);
  const { position: start, seed, signal, motif, turns, rating } = options;
  const { game } = start;
  if (game.seats !== 2) {
    throw new InarowError(
      'bad-argument',
      `puzzles need a game for two players, and ${game.spec} has ${game.seats}`,
    );
  }
  if (motif !== undefined) requireMotif(game, motif);
  if (turns !== undefined) requireInteger('turns', turns, 1, mostTurnsOf(game));
  if (rating !== undefined) requireInteger('rating', rating, 0, MOST_RATING);
  const random = randomFrom(seed);
  const bank = start.moves.length === 0 && start.setup === null ? await bankOf(game) : [];
  const wish = wishOf(options, bank, random);
  const kept = drawFrom(bank, wish, random);
  const spare = kept && varied(kept, game, random);
  const kit = await kitFor(game);
  // A game of the user's own may have no defences, as Nim has none, and only a search shows that.
  const isOptional = kit === generalKit && wish.motif === 'defence' && motif === undefined;
  const fresh =
    spare && spare.turns > MOST_FRESH_TURNS
      ? undefined
      : await compose({ kit, start, wish, random, signal, spare, isOptional });
  signal?.throwIfAborted();
  const found = fresh ?? spare;
  if (!found && isOptional) return createPuzzle({ ...options, motif: 'win' });
  if (!found) {
    const kind = motif ? `puzzle with the motif ${motif}` : 'puzzle';
    throw new InarowError('bad-argument', `no ${kind} was found in many games of ${game.spec}`);
  }
  return {
    ...start.toJSON(),
    moves: found.moves,
    turns: found.turns,
    solutions: found.solutions,
    motif: motif ?? found.motifs[0]!,
    rating: found.rating,
    ...(found.turns > MOST_EXACT_TURNS && { threatsOnly: true }),
  };
}
