import { beforeEach, expect, test, vi } from 'vitest';

const specialist = {};
vi.mock('./games/ultimate/index.js', () => ({ specialist }));
beforeEach(() => vi.resetModules());

/** The library anew, with these methods as Ultimate's specialist. */
async function withSpecialist(methods) {
  Object.assign(specialist, { level: undefined, analyser: undefined }, methods);
  const { newGame } = await import('@inarow/engine');
  return { position: newGame('ultimate'), ...(await import('./index.js')) };
}

const always = (move) => ({
  *choose() {
    yield;
    return move;
  },
});

test('a specialist is asked once for a level, and the others fall back', async () => {
  const level = vi.fn(async (_, name) => (name === 'hard' ? always('a9') : undefined));
  const { position, createBot } = await withSpecialist({ level });
  expect(await createBot('hard').chooseMove({ position })).toBe('a9');
  expect(await createBot('hard').chooseMove({ position })).toBe('a9');
  expect(level).toHaveBeenCalledTimes(1);
  expect(position.legalMoves).toContain(await createBot('easy').chooseMove({ position }));
});

test('a load that failed is tried again', async () => {
  const level = vi.fn().mockRejectedValueOnce(new Error('offline')).mockReturnValue(always('a9'));
  const { position, createBot } = await withSpecialist({ level });
  await expect(createBot('max').chooseMove({ position })).rejects.toThrow('offline');
  expect(await createBot('max').chooseMove({ position })).toBe('a9');
});

test('ratings of only some moves prove no loss, and no guess is certain', async () => {
  const moves = [
    { move: 'a9', chance: 0.4, value: 'loss', line: ['a9'] },
    { move: 'b9', chance: 1, value: null, line: ['b9'] },
  ];
  const analyser = () => ({
    *rate() {
      yield;
      return { moves };
    },
  });
  const { position, analyse } = await withSpecialist({ analyser });
  const analysis = await analyse({ position });
  expect(analysis).toMatchObject({ best: 'b9', value: null });
  expect(analysis.moves.map(({ chance }) => chance)).toEqual([0.999, 0]);
});
