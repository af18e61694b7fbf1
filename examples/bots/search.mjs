// A bot for any game with two seats. It plays random games after each move until its time is nearly up.
//   inarow rate ultimate:won=closed -p module:examples/bots/search.mjs --time 100

/** What is left of the time is for the answer to reach the referee. */
const SHARE = 0.8;

/** The points that `seat` gets from one random game. */
function playOut(position, seat) {
  while (!position.outcome) position = position.play(position.randomMove());
  const { winner } = position.outcome;
  return winner === null ? 0.5 : Number(winner === seat);
}

export default {
  supports: (game) => game.seats === 2,

  chooseMove({ position, time, report }) {
    const deadline = performance.now() + SHARE * time;
    // Each move starts with one drawn game, so that no mean is ever 0 or 1.
    const options = position.legalMoves.map((move) => ({ move, points: 0.5, games: 1 }));
    const mean = ({ points, games }) => points / games;
    const best = (merit) => options.reduce((a, b) => (merit(b) > merit(a) ? b : a));

    let nodes = 0;
    while (performance.now() < deadline) {
      // UCB1 tries the moves that look good, and now and then those that have had few games.
      const doubt = Math.log(++nodes);
      const option = best((each) => mean(each) + Math.sqrt(doubt / each.games));
      option.points += playOut(position.play(option.move), position.turn);
      option.games++;
    }

    const chosen = best((each) => each.games + mean(each));
    const score = 400 * Math.log10(mean(chosen) / (1 - mean(chosen)));
    report({ score, depth: 1, nodes, line: [chosen.move] });
    return chosen.move;
  },
};
