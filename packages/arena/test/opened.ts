import { after } from '@inarow/engine/testing';
import { onTestFinished } from 'vitest';
import { openPlayer } from '../src/index.js';

export const PATIENT = 60_000;

/** An outside player that is closed when the test ends, and all that passes between it and us. */
export async function open(spec, options) {
  const [lines, notes] = [[], []];
  const log = (line) => lines.push(line);
  const player = await openPlayer(spec, {
    game: 'tictactoe',
    margin: PATIENT,
    log,
    onNote: (note) => notes.push(note),
    ...options,
  });
  onTestFinished(() => player.close());
  const marked = (mark) => lines.filter((line) => line[0] === mark).map((line) => line.slice(2));
  return {
    player,
    lines,
    notes,
    sent: () => marked('>'),
    starts: () => marked('*').filter((line) => line.startsWith('starting')).length,
    move: (moves, more) =>
      player.chooseMove({ position: after(options?.game ?? 'tictactoe', moves), ...more }),
  };
}
