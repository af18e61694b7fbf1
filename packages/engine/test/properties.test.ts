import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkGame,
  mnk,
  quarto,
  readRecords,
  ultimate,
  writeRecord,
  newGame,
} from '../src/index.js';
import { printable, splitSpec } from '../src/internal.js';
import { positionsOf, randomGame, SEEDED, SPECS } from './random-games.js';

const view = (position) => ({
  ...position.toJSON(),
  turn: position.turn,
  outcome: position.outcome,
  board: position.board,
  details: position.details,
  legal: position.legalMoves,
  text: String(position),
});

describe.each(SPECS)('%s', (spec) => {
  test('passes checkGame', () => {
    const { name, options } = splitSpec(newGame(spec).game.spec);
    const type = { mnk, ultimate, quarto }[name];
    expect(() => checkGame(type, { options, games: 8 })).not.toThrow();
  });

  test('a record reads back as it was written', () => {
    const text = fc.string({ unit: 'binary', maxLength: 20 }).map(printable);
    const property = fc.property(positionsOf(spec), text, text, (position, name, note) => {
      const comments = [{ after: position.moves.length, text: note.replaceAll('}', '') }];
      const written = writeRecord({ position, tags: { Player1: name }, comments });
      const [record] = readRecords(new TextEncoder().encode(written)).value;
      expect(view(record.position)).toEqual(view(position));
      expect(record).toMatchObject({ tags: { Player1: name }, comments });
      expect(writeRecord(record)).toBe(written);
    });
    fc.assert(property, SEEDED);
  });

  test('undo restores the position before any move', () => {
    const property = fc.property(positionsOf(spec), fc.nat(), (position, choice) => {
      const from = position.outcome ? position.previous : position;
      const before = structuredClone([view(from), from.copyState()]);
      const { previous } = from.play(from.legalMoves[choice % from.legalMoves.length]);
      expect([view(previous), previous.copyState()]).toEqual(before);
    });
    fc.assert(property, SEEDED);
  });

  test('any input gives a legal move or a coded refusal', () => {
    const input = fc.oneof(fc.string(), fc.stringMatching(/^[a-u]?\d{0,3}$/), fc.double());
    const property = fc.property(positionsOf(spec), input, (position, move) => {
      const played = position.tryPlay(move);
      if (played.ok) expect(position.legalMoves).toContain(played.value.lastMove);
      else expect(['illegal-move', 'game-over']).toContain(played.error.code);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test('nothing is played after the end, by any route', () => {
    const end = randomGame(spec, 3);
    expect([end.turn, end.legalMoves]).toEqual([null, []]);
    for (const move of [...end.previous.legalMoves, 'quarto', '1']) {
      expect(end.tryPlay(move).error.code).toBe('game-over');
      expect(readRecords(`${writeRecord({ position: end })} ${move}`).error.code).toBe('game-over');
    }
    expect(() => end.play('a1')).toThrow('the game is over');
    expect(() => end.randomMove()).toThrow('the game is over');
  });
});
