import { newGame, seededRandom, writeRecord } from '@inarow/engine';

/** A file of random games between a person and Easy, each a match of its own, as the app writes them. */
export function randomHistory(count: number, games: readonly string[]): string {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, at) => {
    let position = newGame(games[at % games.length]!);
    while (!position.outcome) position = position.play(position.randomMove(random));
    const tags = {
      Player1: 'Ada',
      Player2: 'Hal',
      Bot2: 'easy',
      Date: new Date(Date.UTC(2025, 0, 1) + at).toISOString(),
      Match: `${20250101000000000n + BigInt(at)}-random`,
    };
    return writeRecord({ position, tags });
  }).join('');
}

export const LONG_NAMES = [
  'Wolfeschlegelsteinhausenbergerdorffmanns',
  'Maria Magdalena Wilhelmina von Hohenberg',
  'Bartholomew Montgomery Featherstonehaugh',
  'Hubertblainewolfeschlegelsteinhausenberg',
];
