import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { isOpen } from '../index.js';
import { Editor } from './index.js';

function pressed(editor, cell, squares) {
  editor.chooseBrush(cell);
  for (const square of squares.split(' ')) editor.press(square);
  return editor.state;
}

test('marks are placed and taken off, and the counts say who moves until the user does', () => {
  const editor = new Editor(newGame('tictactoe'));
  expect(pressed(editor, 1, 'a1 b2 c1 c1').diagram).toBe('.../.x./x..,turn=2');
  editor.set('turn', '1');
  expect(pressed(editor, null, 'a1').diagram).toBe('.../.x./...,turn=1');
  editor.clear();
  editor.undo();
  expect(editor.state.position.setup).toBe('.../.x./...,turn=1');
});

test('an impossible position is drawn, says what is wrong, and leads nowhere', () => {
  const editor = new Editor(newGame('tictactoe'));
  pressed(editor, 1, 'a1 b1 c1');
  const { text, offers, position } = pressed(editor, 2, 'a2 b2 c2');
  expect(text).toBe('X and O each have a winning line, but the first line ends the game.');
  expect(position.at('c2')).toBe(2);
  expect(['analyse', 'play', 'invite', 'link'].filter((id) => isOpen(offers, id))).toEqual([]);
});

test('a small board stays with whoever had a line on it first', () => {
  const editor = new Editor(newGame('ultimate'));
  pressed(editor, 2, 'a9 b9 c9');
  editor.set('next', 'centre');
  const { problem, position } = pressed(editor, 1, 'a8 b8 c8');
  expect([problem, position.details.owners[0], position.details.forcedBoard]).toEqual([null, 2, 4]);
  expect(pressed(editor, null, 'a9').position.details.owners[0]).toBe(1);
  editor.setGame(newGame('ultimate:won=closed').game);
  expect(editor.state.position.at('a8')).toBe(1);
});

test('a piece is in one place at a time', () => {
  const editor = new Editor(newGame('quarto'));
  expect(pressed(editor, 'TBQD', 'a4 b4').diagram).toBe('.TBQD../..../..../....,turn=2');
  editor.set('hand', 'TBQD');
  expect(editor.state.diagram).toBe('..../..../..../....,turn=2,hand=TBQD');
  expect(pressed(editor, 'TBQD', 'a4').position.details.inHand).toBe(null);
});

test('a game with an opening rule is edited without it, and keeps its stones', () => {
  const { position } = new Editor(newGame('renju:opening=swap2', { moves: 'h8 h9 h10 black' }))
    .state;
  expect([position.game.spec, position.turn, position.at('h10')]).toEqual([
    newGame('renju').game.spec,
    2,
    1,
  ]);
});

test('a pasted diagram that is wrong changes nothing', () => {
  const editor = new Editor(newGame('tictactoe').play('b2'));
  expect(editor.load('xo').error.message).toMatch(/needs 3 rows/);
  expect(editor.state.diagram).toBe('.../.x./...,turn=2');
});
