// How well "My level" finds a player. A rung of the ladder stands in for the person.
import { createBot, ladderOf } from '@inarow/ai';
import { newGame, seededRandom } from '@inarow/engine';
import { apply, currentRound, MatchStore, memoryStorage, startMatch } from '../src/index.js';
import { readRatings, setupAtMyLevel } from '../src/progress/ratings.js';

const [GAMES, EARLY, WITHIN] = [20, 5, 150];
const [spec = 'ultimate:won=closed', runs = 50] = process.argv.slice(2);
const { top } = ladderOf(newGame(spec).game);
const STRENGTHS = [0.25, 0.55, 0.85].map((share) => 50 * Math.round((share * top) / 50));

/** The rating after each game. */
async function run(strength, seed) {
  let time = Date.UTC(2027, 0);
  const environment = { now: () => (time += 1000), random: seededRandom(seed) };
  const store = new MatchStore(memoryStorage(), console.error, environment);
  for (let game = 0; game < GAMES; game++) {
    let match = startMatch(await setupAtMyLevel(store, spec), environment).value;
    const bots = currentRound(match).seats.map(({ kind, spec }, at) =>
      createBot(kind === 'bot' ? spec : `ladder:rating=${strength}`, { seed: match.seed + at }),
    );
    for (
      let { position } = currentRound(match);
      !position.outcome;
      { position } = currentRound(match)
    ) {
      const move = await bots[position.turn - 1].chooseMove({ position });
      match = apply(match, { type: 'move', seat: position.turn, move }, environment.now()).value;
    }
    await store.add(match);
  }
  return (await readRatings(store)).get(newGame(spec).game.spec).points.map(({ rating }) => rating);
}

for (const strength of STRENGTHS) {
  const errors = [];
  for (let seed = 1; seed <= Number(runs); seed++) {
    errors.push(
      (await run(strength, strength + seed)).map((rating) => Math.abs(rating - strength)),
    );
  }
  const after = (games) => errors.map((each) => each[games - 1]).sort((a, b) => a - b);
  const near = after(GAMES).filter((error) => error <= WITHIN).length;
  const median = (games) => after(games)[errors.length >> 1];
  console.log(
    `${spec} at ${strength}: within ${WITHIN} after ${GAMES} games in ${near} of ${runs} runs;`,
    `median error ${median(EARLY)} after ${EARLY} games and ${median(GAMES)} after ${GAMES}`,
  );
}
