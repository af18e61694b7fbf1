import { InarowError, seededRandom } from '@inarow/engine';
import type { MoveRequest, Player, Position, Random } from '@inarow/engine';
import { drawSeed, sideOfSeat } from '@inarow/engine/internal';
import type { RatedMove } from './analysis.js';
import { randomFrom, requirePosition, requireTime } from './arguments.js';
import { readBotSpec, requirePlayable, type BotSpec } from './bot-spec.js';
import { mcts } from './bots/mcts.js';
import { minimaxFor } from './bots/minimax.js';
import { montecarlo } from './bots/montecarlo.js';
import { heuristicMove } from './games/mnk/levels/heuristic.js';
import { skillFor } from './ladder/scale.js';
import { rank } from './ratings.js';
import { Budget, type Search } from './search/budget.js';
import { safestMove, winningMove } from './search/tactics.js';
import { levelFor, rungsFor } from './searches.js';
import type { Ratings, Strategy } from './specialist.js';
import type { SharedTable } from './threads/shared-table.js';
import { runWithTeam } from './threads/team.js';

/** What {@link createBot} takes. */
export interface BotOptions {
  /** The same seed gives the same moves, unless a search is stopped by time. */
  readonly seed?: number | undefined;
  /**
   * Milliseconds for each move, unless a request gives its own. They are the budget of `max` and of
   * a bare `mcts`, and only cap the others.
   */
  readonly time?: number | undefined;
}

/** What a bot has found out about the move that it favours. */
export interface Thought {
  readonly move: string;
  /** Left out if the bot has not rated the move, as when it is the only one. */
  readonly rated?: RatedMove | undefined;
  readonly depth?: number | undefined;
  readonly nodes: number;
  /** Whether it is the move that the bot plays. */
  readonly isFinal: boolean;
}

/** A request whose sender can hear the bot think. The bots that answer at once have nothing to tell. */
export interface WatchedRequest extends MoveRequest {
  readonly onThought?: ((thought: Thought) => void) | undefined;
}

type SearchingSpec = Exclude<BotSpec, { name: 'random' | 'simple' | 'heuristic' }>;

const MCTS_NODES = 20_000;

function strategyOf(
  spec: SearchingSpec,
  position: Position,
  timed: boolean,
): Strategy | Promise<Strategy> {
  const { game } = position;
  switch (spec.name) {
    case 'montecarlo':
      return montecarlo(spec.options.playouts);
    case 'minimax':
      // Until a swap opening gives out the colours, even one turn has millions of forms.
      if (sideOfSeat(position, 1) === null) return minimaxFor(game);
      return minimaxFor(game, spec.options.depth, spec.options.playouts);
    case 'mcts':
      return { ...mcts, nodes: spec.options.nodes ?? (timed ? Infinity : MCTS_NODES) };
    case 'ladder':
      return rungsFor(game).then((rungs) => rungs(skillFor(game, spec.options.rating)));
    default:
      return levelFor(game, spec.name);
  }
}

/** Whether a bot is meant to see the next seat's turn. */
function looksAhead(spec: SearchingSpec): boolean {
  if (spec.name === 'minimax') return spec.options.depth !== 1;
  return spec.name !== 'easy' && spec.name !== 'montecarlo' && spec.name !== 'ladder';
}

/** A move that needs no search: a win in this turn, or the only move there is. */
function obvious(move: string, wins: boolean, { position, onThought }: WatchedRequest): string {
  if (!onThought) return move;
  const { outcome } = position.play(move);
  const line = [move];
  let rated: RatedMove | undefined;
  if (wins || outcome?.winner === position.turn) {
    rated = { move, line, chance: 1, value: 'win', winIn: 1 };
  } else if (outcome?.winner === null) {
    rated = { move, line, chance: 1 / position.game.seats, value: 'draw' };
  }
  onThought({ move, rated, depth: rated && 1, nodes: 1, isFinal: true });
  return move;
}

async function search(
  spec: SearchingSpec,
  request: WatchedRequest,
  random: Random,
): Promise<string> {
  const started = performance.now();
  const { position, signal, time, onThought } = request;
  if (position.legalMoves.length === 1) return obvious(position.legalMoves[0]!, false, request);
  // The lowest rungs of the ladder overlook even their own wins.
  const win = spec.name === 'ladder' ? undefined : winningMove(position, random);
  if (win !== undefined) return obvious(win, true, request);
  const strategy = await strategyOf(spec, position, time !== undefined);
  const budget = new Budget({
    nodes: strategy.nodes,
    time: time ?? strategy.time,
    signal,
    started,
  });
  let latest: Ratings | undefined;
  function tell(chosen?: string): void {
    const moves = latest ? rank(position, latest).moves : [];
    const move = chosen ?? moves[0]!.move;
    const rated = moves.find((each) => each.move === move);
    onThought!({ move, rated, depth: latest?.depth, nodes: budget.nodes, isFinal: !!chosen });
  }
  function hear(ratings: Ratings): void {
    if (ratings.moves.length === 0) return;
    latest = ratings;
    tell();
  }
  const searchWith = (shared?: SharedTable): Search<string> =>
    strategy.choose({ position, random, budget, shared, onRatings: onThought && hear });
  const found = await (strategy.usesThreads
    ? runWithTeam({ position, budget, lines: 1, searchWith })
    : budget.run(searchWith()));
  const move = looksAhead(spec) ? safestMove(position, found, random) : found;
  if (onThought) tell(move);
  return move;
}

/**
 * A player for a spec such as `hard` or `minimax:depth=4`. Throws if the spec is wrong. A search
 * that is aborted or runs out of time answers with its best move so far.
 */
export function createBot(spec: string, options: BotOptions = {}): Player {
  const bot = readBotSpec(spec);
  const { seed, time: usualTime } = options;
  requireTime(usualTime);
  const random = randomFrom(seed);

  function chooseMove(request: WatchedRequest): string | Promise<string> {
    requirePosition(request?.position);
    const { position, signal, time = usualTime, onThought } = request;
    requireTime(time);
    requirePlayable(bot, position.game);
    if (position.outcome) {
      throw new InarowError('game-over', 'the game is over: there is no move to choose');
    }
    // These answer at once, with no promise and no clock: matches of them run at full speed.
    if (bot.name === 'random') return position.randomMove(random);
    if (bot.name === 'ladder' && bot.options.rating === 0) return position.randomMove(random);
    if (bot.name === 'simple') return winningMove(position, random) ?? position.randomMove(random);
    if (bot.name === 'heuristic') return heuristicMove(position, random);
    // A source for each move, so that how far one search got cannot change the next.
    return search(bot, { position, signal, time, onThought }, seededRandom(drawSeed(random)));
  }

  return { name: bot.written, chooseMove };
}
