// Mines a bank of puzzles from games between the levels. Every search is limited by nodes, so the
// same arguments write the same file.
//
//     npx tsx --conditions=@inarow/source training/puzzles/mine.ts BANK [GAMES]
import { writeFileSync } from 'node:fs';
import { newGame, seededRandom, type Position, type Random } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import { analyse } from '../../src/analyse.js';
import type { Level } from '../../src/bot-spec.js';
import { writeEntry } from '../../src/coach/puzzles/bank.js';
import { kitFor } from '../../src/coach/puzzles/best-play.js';
import { WinFinder } from '../../src/coach/puzzles/win-finder.js';
import { Examiner } from '../../src/coach/puzzles/examiner.js';
import { MOST_EXACT_TURNS, type Goal } from '../../src/coach/puzzles/kit.js';
import type { Candidate, Finding } from '../../src/coach/puzzles/puzzle.js';
import { ratingOf } from '../../src/coach/puzzles/rating.js';
import { levelPlayers, turnsOfAGame } from '../../src/coach/puzzles/real-games.js';
import { Budget } from '../../src/search/budget.js';

interface Plan {
  readonly spec: string;
  readonly games: number;
  /** The most turns of a win, and of the opponent's win in a defence. */
  readonly win: number;
  readonly defence: number;
  /** The most puzzles for each motif and length. */
  readonly quota: (turns: number, motif?: string) => number;
}

/** Short wins of gomoku are found on the spot, so its bank needs few. */
function gomokuQuota(turns: number, motif?: string): number {
  if (motif === 'defence' && turns > 1) return 12;
  return turns < 5 ? 4 : turns === 5 ? 20 : 8;
}

const PLANS: Record<string, Plan> = {
  gomoku: { spec: 'gomoku', games: 1000, win: 10, defence: 4, quota: gomokuQuota },
  'gomoku-fours': { spec: 'gomoku', games: 200, win: 10, defence: 0, quota: () => 6 },
  'gomoku-longest': {
    spec: 'gomoku',
    games: 60,
    win: 10,
    defence: 0,
    quota: (turns) => (turns === 10 ? 12 : 0),
  },
  renju: { spec: 'renju', games: 60, win: 4, defence: 3, quota: () => 6 },
  'ultimate-closed': {
    spec: 'ultimate:won=closed',
    games: 140,
    win: 5,
    defence: 4,
    quota: () => 12,
  },
  'ultimate-open': { spec: 'ultimate', games: 120, win: 5, defence: 4, quota: () => 6 },
  quarto: { spec: 'quarto', games: 60, win: 4, defence: 2, quota: () => 12 },
};

const LEVELS: readonly Level[] = ['medium', 'medium', 'medium', 'hard'];
const TURNS_EXAMINED = 20;
/** Whoever solves a puzzle waits for searches of about the size of its proof. */
const NODES = {
  proof: 1_500_000,
  defence: 200_000,
  exact: 100_000,
  threats: 10_000,
  longest: 400_000,
};
/** The turn before a long win may well begin a longer one, and gets more nodes. */
const PROMISING = { turns: 6, nodes: 200_000 };

/** Only a position that a short analysis rates this well is searched for one of the longest wins. */
const FAVOURED = { chance: 0.8, nodes: 2000 };

const REPLAYS_PER_TURN = 10;
const REPLAYED_MOVES = 6;

const [name = '', games] = process.argv.slice(2);
const plan = PLANS[name];
if (!plan) throw new Error(`name a bank: ${Object.keys(PLANS).join(', ')}`);
const { spec, quota, win: longestWin, defence: longestDefence } = plan;
const start = newGame(spec);
const kit = await kitFor(start.game);
const finder = new WinFinder(kit);
const found: Candidate[] = [];

/** A position with a win, and the motif that it is likely to have. */
interface Lead {
  readonly position: Position;
  readonly turns: number;
  readonly motif?: string;
}

const countOf = (turns: number, motif?: string): number =>
  found.filter((each) => each.turns === turns && (motif ?? each.motifs[0]) === each.motifs[0])
    .length;

const isWanted = (turns: number, motif?: string): boolean =>
  countOf(turns, motif) < quota(turns, motif);

/** `Infinity` if there is no such win, and undefined if the search is too big. */
async function shortest(
  position: Position,
  { turns, nodes, only }: { turns: number; nodes: number; only?: Goal['only'] },
): Promise<number | undefined> {
  const budget = new Budget({ nodes });
  const goal = { hero: position.turn!, turns, only, budget };
  // Most positions have no win by fours at all, which one search shows.
  if (only === 'fours' && !(await budget.run(finder.forces(position, goal)))) return Infinity;
  const length = await budget.run(finder.shortest(position, goal));
  return budget.stopped ? undefined : length;
}

/** The wins at the end of a game, for as far back as an exact search reaches. */
async function* exactLeads(positions: readonly Position[]): AsyncGenerator<Lead> {
  for (const position of positions.slice(0, TURNS_EXAMINED)) {
    const turns = await shortest(position, { turns: longestWin, nodes: NODES.exact });
    if (turns === undefined) return;
    if (turns <= longestWin) yield { position, turns };
  }
}

/** The winner's last turns, for as far back as each has a win by threats. */
async function* leadsByThreats(positions: readonly Position[]): AsyncGenerator<Lead> {
  let later = 0;
  for (const position of positions.filter(({ turn }) => turn === positions[0]!.turn)) {
    if (later >= longestWin) return;
    const nodes = later >= PROMISING.turns ? PROMISING.nodes : NODES.threats * (1 + later);
    const turns = await shortest(position, { turns: longestWin, nodes, only: 'threats' });
    if (turns === undefined || turns > longestWin) return;
    later = turns;
    const motif = turns === 1 ? 'win' : turns <= 3 ? 'fork' : 'threes';
    if (isWanted(turns, motif)) yield { position, turns, motif };
  }
}

/**
 * A long win by fours usually has a shorter one by threes beside it, unless the opponent has just
 * made a three. So each position is also tried with a threat in place of the game's last move.
 */
async function* leadsByFours(positions: readonly Position[]): AsyncGenerator<Lead> {
  for (const played of positions) {
    const search = { turns: longestWin, nodes: NODES.threats, only: 'fours' } as const;
    const length = (await shortest(played, search)) ?? Infinity;
    if (length < 4 || length > longestWin) continue;
    const before = played.previous!;
    for (const position of [
      played,
      ...kit.forcingMoves!(before).map((move) => before.play(move)),
    ]) {
      const turns = (position.outcome ? undefined : await shortest(position, search)) ?? Infinity;
      if (turns < 4 || turns > longestWin || !isWanted(turns, 'fours')) continue;
      const byThreats = await shortest(position, { turns, nodes: NODES.exact, only: 'threats' });
      if (byThreats !== turns) continue;
      yield { position, turns, motif: 'fours' };
      break;
    }
  }
}

/** The rarest first. */
async function leadsIn(positions: readonly Position[]): Promise<Lead[]> {
  const leads: Lead[] = [];
  for (const source of start.game.name === 'mnk' ? [leadsByThreats, leadsByFours] : [exactLeads]) {
    for await (const lead of source(positions)) leads.push(lead);
  }
  const share = ({ turns, motif }: Lead): number => countOf(turns, motif) / quota(turns);
  return leads.reverse().sort((a, b) => share(a) - share(b));
}

async function keep(position: Position, finding: Finding | undefined): Promise<boolean> {
  if (!finding || !isWanted(finding.turns, finding.motifs[0])) return false;
  // A long win is always by fours or by threes.
  if (finding.turns > MOST_EXACT_TURNS && finding.motifs.length === 1) return false;
  found.push({ ...finding, moves: position.moves, rating: await ratingOf(kit, position, finding) });
  return true;
}

/** A game gives at most one win and one defence, since its positions repeat the same idea. */
async function mine(positions: readonly Position[]): Promise<void> {
  for (const { position, turns } of await leadsIn(positions)) {
    const examiner = new Examiner(kit, position, new Budget({ nodes: NODES.proof }));
    if (await keep(position, await examiner.find('win', { least: 1, most: turns }))) break;
  }
  let least = 1;
  while (!isWanted(least, 'defence')) least++;
  if (!isWanted(longestDefence, 'defence')) return;
  for (const position of positions.slice(0, TURNS_EXAMINED)) {
    const budget = new Budget({ nodes: NODES.defence });
    const finding = await new Examiner(kit, position, budget).find('defence', {
      least,
      most: longestDefence,
    });
    // Earlier positions of the other games have only more moves to try.
    if ((await keep(position, finding)) || (budget.stopped && start.game.name !== 'mnk')) break;
  }
}

/**
 * Long wins by fours are too rare to wait for. So the position of a game that comes nearest is
 * played again from a few moves before, for as long as that finds positions that come nearer.
 */
async function mineFours(positions: readonly Position[], random: Random): Promise<void> {
  let best: { position: Position; merit: number } | undefined;
  const leads = new Map<number, Position>();
  async function consider(position: Position): Promise<void> {
    const search = { turns: longestWin, nodes: NODES.threats, only: 'fours' } as const;
    const turns = (await shortest(position, search)) ?? Infinity;
    if (turns > longestWin || turns < Math.max(4, Math.floor(best?.merit ?? 0))) return;
    const byThreats = await shortest(position, { turns, nodes: NODES.exact / 3, only: 'threats' });
    if (byThreats === undefined) return;
    const merit = byThreats + turns / 20;
    if (merit >= (best?.merit ?? 0)) best = { position, merit };
    const isLead = byThreats === turns && turns >= MOST_EXACT_TURNS && isWanted(turns, 'fours');
    if (isLead) leads.set(turns, position);
  }

  for (const position of positions) await consider(position);
  for (let replays = 0; best && replays < REPLAYS_PER_TURN * (best.merit - 4); replays++) {
    const players = levelPlayers(['medium', 'medium'], random);
    let { position } = best;
    for (let back = pick(random, [1, 2, 3, 4]); back > 0; back--) position = position.previous!;
    for (let moves = 0; moves < REPLAYED_MOVES && !position.outcome; moves++) {
      position = position.play(await players(position));
      if (!position.outcome) await consider(position);
    }
  }
  for (const [turns, position] of leads) {
    const examiner = new Examiner(kit, position, new Budget({ nodes: NODES.proof }));
    const finding = await examiner.find('win', { least: turns, most: turns });
    if (finding?.motifs.includes('fours')) await keep(position, finding);
  }
}

/** The longest wins are nearly always missed, so they lie anywhere in a game and not just at its end. */
async function mineLongest(positions: readonly Position[]): Promise<void> {
  for (const position of positions) {
    const { moves } = await analyse({ position, nodes: FAVOURED.nodes, lines: 1, seed: 1 });
    if (moves[0]!.chance < FAVOURED.chance) continue;
    const search = { turns: longestWin, nodes: NODES.longest, only: 'threats' } as const;
    const turns = (await shortest(position, search)) ?? Infinity;
    if (turns > longestWin || !isWanted(turns)) continue;
    const examiner = new Examiner(kit, position, new Budget({ nodes: NODES.proof }));
    if (await keep(position, await examiner.find('win', { least: turns, most: turns }))) return;
  }
}

function save(): void {
  const lines = found.map(writeEntry).sort();
  writeFileSync(
    new URL(`../../src/coach/puzzles/banks/${name}.ts`, import.meta.url),
    `// Written by training/puzzles/mine.ts.\nexport const bank: string = \`\n${lines.join('\n')}\n\`;\n`,
  );
}

for (let seed = 1; seed <= Number(games ?? plan.games); seed++) {
  const random = seededRandom(seed);
  const special = { 'gomoku-fours': mineFours, 'gomoku-longest': mineLongest }[name];
  const levels = [1, 2].map(() => (special ? 'medium' : pick(random, LEVELS)));
  const positions = await turnsOfAGame(start, levelPlayers(levels, random));
  await (special ? special(positions, random) : mine(positions));
  if (seed % 10 !== 0) continue;
  save();
  console.log(`${seed} games, ${found.length} puzzles, ${process.cpuUsage().user / 1e6} s`);
}
