// Mines a bank of puzzles from games between the levels. Every search is limited by nodes, so the
// same arguments write the same file.
//
//     npx tsx --conditions=@inarow/source training/puzzles/mine.ts BANK [GAMES]
import { writeFileSync } from 'node:fs';
import { newGame, seededRandom, type Position } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import type { Level } from '../../src/bot-spec.js';
import { writeEntry } from '../../src/coach/puzzles/bank.js';
import { kitFor, WinFinder } from '../../src/coach/puzzles/best-play.js';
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
  readonly quota: number;
}

const PLANS: Record<string, Plan> = {
  gomoku: { spec: 'gomoku', games: 1000, win: 10, defence: 4, quota: 16 },
  renju: { spec: 'renju', games: 100, win: 4, defence: 3, quota: 10 },
  'ultimate-closed': { spec: 'ultimate:won=closed', games: 300, win: 5, defence: 4, quota: 12 },
  'ultimate-open': { spec: 'ultimate', games: 200, win: 5, defence: 4, quota: 8 },
  quarto: { spec: 'quarto', games: 150, win: 4, defence: 2, quota: 20 },
};

const LEVELS: readonly Level[] = ['medium', 'medium', 'medium', 'hard'];
const TURNS_EXAMINED = 20;
/** Whoever solves a puzzle waits for searches of about the size of its proof. */
const NODES = { proof: 1_500_000, defence: 400_000, exact: 100_000, threats: 30_000 };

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

/** `Infinity` if there is no such win, and undefined if the search is too big. */
async function shortest(
  position: Position,
  turns: number,
  only?: Goal['only'],
): Promise<number | undefined> {
  const budget = new Budget({ nodes: only ? NODES.threats : NODES.exact });
  const goal = { hero: position.turn!, turns, only, budget };
  const length = await budget.run(finder.shortest(position, goal));
  return budget.stopped ? undefined : length;
}

/** In five in a row a search of threats is quick, and shows whether a proof is worth its time. */
async function leadByThreats(position: Position): Promise<Lead | undefined> {
  const byFours = (await shortest(position, longestWin, 'fours')) ?? Infinity;
  if (byFours > longestWin && countOf(longestWin, 'threes') >= quota) return undefined;
  const turns = (await shortest(position, Math.min(longestWin, byFours), 'threats')) ?? Infinity;
  if (turns > longestWin) return undefined;
  const motif = turns === 1 ? 'win' : turns <= 3 ? 'fork' : turns === byFours ? 'fours' : 'threes';
  return countOf(turns, motif) < quota ? { position, turns, motif } : undefined;
}

async function leadsIn(positions: readonly Position[]): Promise<Lead[]> {
  const leads: Lead[] = [];
  for (const position of positions) {
    if (start.game.name === 'mnk') {
      const lead = await leadByThreats(position);
      if (lead) leads.push(lead);
      continue;
    }
    const turns = await shortest(position, longestWin);
    if (turns === undefined) break;
    if (turns <= longestWin) leads.push({ position, turns });
  }
  const rarity = ({ turns, motif }: Lead): number => countOf(turns, motif);
  return leads.reverse().sort((a, b) => rarity(a) - rarity(b));
}

async function keep(position: Position, finding: Finding | undefined): Promise<boolean> {
  if (!finding || countOf(finding.turns, finding.motifs[0]) >= quota) return false;
  // A long win is always by fours or by threes.
  if (finding.turns > MOST_EXACT_TURNS && finding.motifs.length === 1) return false;
  found.push({ ...finding, moves: position.moves, rating: await ratingOf(kit, position, finding) });
  return true;
}

/** A game gives at most one win and one defence, since its positions repeat the same idea. */
async function mine(positions: readonly Position[]): Promise<void> {
  for (const { position, turns } of await leadsIn(positions)) {
    const examiner = new Examiner(kit, position, new Budget({ nodes: NODES.proof }));
    if (await keep(position, await examiner.win({ least: 1, most: turns }))) break;
  }
  let least = 1;
  while (countOf(least, 'defence') >= quota) least++;
  if (least > longestDefence) return;
  for (const position of positions) {
    const budget = new Budget({ nodes: NODES.defence });
    const finding = await new Examiner(kit, position, budget).defence({
      least,
      most: longestDefence,
    });
    if ((await keep(position, finding)) || budget.stopped) break;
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
  const players = levelPlayers([pick(random, LEVELS), pick(random, LEVELS)], random);
  await mine((await turnsOfAGame(start, players)).slice(0, TURNS_EXAMINED));
  if (seed % 10 !== 0) continue;
  save();
  console.log(`${seed} games, ${found.length} puzzles, ${process.cpuUsage().user / 1e6} s`);
}
