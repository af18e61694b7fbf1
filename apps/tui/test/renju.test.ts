import { LESSONS } from '@inarow/session';
import { expect, test } from 'vitest';
import { click, expectScreen, KEYS, open, PEOPLE, type } from './screen.js';

const { down, enter } = KEYS;

test('swap2 is guided, and whoever takes Black owns its stones and its forbidden points', async () => {
  const terminal = await open(`play renju:opening=swap2 ${PEOPLE}`);
  await type(terminal, 'f8 g7 g8');
  await expectScreen(terminal, 'swap2-choice');
  await click(terminal, 'm more', 'Bob to place a white stone');
  await type(terminal, 'f9 h7 w i6 h6 j9');
  await terminal.press(`h8${enter}`, 'it makes a double three');
  await expectScreen(terminal, 'renju-forbidden');
});

test('Enter takes the colour that a hint has named', async () => {
  const terminal = await open(`play tictactoe:opening=swap ${PEOPLE} --moves b2,a2,a3`);
  await terminal.press('x', 'Hint');
  await terminal.press('x', 'enter take black');
  await terminal.press(enter, 'Bob takes Black');
});

test('the renju lesson is played through, and leads to a game', async () => {
  const terminal = await open();
  await click(terminal, 'Lessons', 'Learn Quarto');
  await terminal.press(down + down + enter, 'Step 1 of');
  await terminal.press(`a1${enter}`, 'That is allowed');
  const { steps } = LESSONS.find(({ id }) => id === 'renju');
  for (const [at, { answers }] of steps.entries()) {
    await terminal.press(answers[0] + enter, 'Well done');
    await click(terminal, 'enter ', at + 1 < steps.length ? `Step ${at + 2} of` : 'as Black');
  }
  expect(terminal.text).toContain('─ Renju ─');
});
