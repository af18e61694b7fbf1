import { expect, test } from 'vitest';
import { environment, STARTER_WINS } from '../../test/matches.js';
import { currentRound, timesLeft } from '../index.js';
import { deadlineOf, fromSnapshot, invite, join, moverOf, referee, settled } from './index.js';
import { snapshotOf, statusOf } from './index.js';

const [MINUTE, DAY] = [60_000, 86_400_000];
const THREE = 'mnk:size=5,k=4,players=3';
const member = (id) => ({ id, name: id });

/** A match of Ada's, which the others have joined. Its `now` moves only when a test moves it. */
function table(invitation = {}, guests = ['Bob']) {
  const made = invite('m', member('Ada'), { game: 'tictactoe', ...invitation }, environment, 0);
  const it = {
    now: 0,
    online: guests.reduce((online, id) => join(online, member(id), 0).value, made.value),
    round: () => currentRound(it.online.match),
    moves: () => it.round().position.moves.join(' '),
    /** Gives `ok`, or the refusal's code and message. */
    act(id, type, { awaySince, ...more } = {}) {
      const action = { type, revision: it.online.revision, ...more };
      const reply = referee(it.online, id, action, { now: it.now, date: 0, awaySince });
      if (reply.ok) it.online = reply.value;
      return reply.ok ? 'ok' : `${reply.error.code}: ${reply.error.message}`;
    },
    play(moves) {
      for (const move of moves.split(' ')) {
        expect(it.act(moverOf(it.online).name, 'move', { move })).toBe('ok');
      }
      return it;
    },
    wait(ms) {
      it.now += ms;
      it.online = settled(it.online, { now: it.now, date: 0 });
      return it;
    },
  };
  return it;
}

test('a takeback that crosses the reply undoes nothing', () => {
  const it = table().play('b2 a1 c3');
  it.act('Ada', 'takeback');
  const { revision } = it.online;
  it.play('a3');
  expect(it.act('Bob', 'takeback', { revision })).toMatch(/^old-revision/);
  expect([it.moves(), it.online.proposal]).toEqual(['b2 a1 c3 a3', null]);
});

test('a takeback goes back to the turn of whoever asked, once all agree', () => {
  const it = table({ game: THREE }, ['Bob', 'Cy']).play('a1 b1 c1 a2 b2');
  it.act('Ada', 'takeback');
  it.act('Cy', 'takeback');
  expect(it.moves()).toBe('a1 b1 c1 a2 b2');
  it.act('Bob', 'takeback');
  expect(it.moves()).toBe('a1 b1 c1');
});

test("a win is claimed only on the absent player's turn, counted from its start", () => {
  const it = table()
    .play('b2 a1')
    .wait(10 * MINUTE);
  expect(it.act('Ada', 'claim', { awaySince: 0 })).toMatch(/own turn/);
  it.play('c3').wait(MINUTE - 1);
  expect(it.act('Ada', 'claim', { awaySince: 0 })).toBe('not-now: Bob has 1 s left to come back');
  it.wait(1);
  expect(it.act('Ada', 'claim', { awaySince: null })).toBe('not-now: Bob has not left');
  expect([it.act('Ada', 'claim', { awaySince: 0 }), it.round().result]).toEqual(['ok', 1]);
});

test('nobody has to stay connected in a game with days for each turn', () => {
  const it = table({ clock: '2d' }).play('b2 a1 c3').wait(DAY);
  expect(it.act('Ada', 'claim', { awaySince: 0 })).toMatch(/decided by its clock/);
  expect(it.play('a3').wait(DAY).play('a2').round().clock.times.at(-1)).toBe(2 * DAY);
  expect(it.wait(2 * DAY + 2000).round()).toMatchObject({ result: 1, termination: 'time' });
});

test('a resignation counts at any revision of its own round, and at none of the next', () => {
  const it = table().play('b2');
  const { revision } = it.online;
  it.play('a1 c3');
  expect(it.act('Bob', 'resign', { revision })).toBe('ok');
  expect(it.act('Bob', 'resign', { revision })).toMatch(/^over/);
  for (const id of ['Ada', 'Bob']) it.act(id, 'rematch');
  expect(it.act('Bob', 'resign', { revision })).toMatch(/^old-revision/);
  expect([statusOf(it.online), moverOf(it.online).name]).toEqual(['playing', 'Bob']);
});

test('a round can be aborted until everyone has finished a turn', () => {
  expect(table().play('b2 a1').act('Ada', 'abort')).toMatch(/too late/);
  const it = table({ game: 'quarto' }).play('TBQD a1');
  expect([it.act('Bob', 'abort'), it.online.calledOff]).toEqual(['ok', 'aborted']);
  expect([it.round().result, deadlineOf(it.online)]).toEqual([null, null]);
});

test.each([
  ['h8 h9 h10', true],
  ['h8 h9 h10 white', true],
  ['h8 h9 h10 more a1', true],
  ['h8 h9 h10 black', false],
  ['h8 h9 h10 white a1', false],
  ['h8 h9 h10 more a1 a2', false],
])('under swap2, whether %s can be aborted is %s', (moves, may) => {
  expect(table({ game: 'gomoku:opening=swap2' }).play(moves).act('Ada', 'abort') === 'ok').toBe(
    may,
  );
});

test.each([
  ['Ada', 'h8 h9 h10 more a1 a2'],
  ['Bob', 'h8 h9 h10'],
])("under swap2, %s's takeback includes the choice that began the turn", (asker, left) => {
  const it = table({ game: 'gomoku:opening=swap2' }).play('h8 h9 h10 more a1 a2 white c3');
  for (const id of asker === 'Ada' ? ['Ada', 'Bob'] : ['Bob', 'Ada']) it.act(id, 'takeback');
  expect([it.moves(), moverOf(it.online).name]).toEqual([left, asker]);
});

test('a draw that is offered stands through its own move, and lapses when the other plays on', () => {
  const it = table().play('b2 a1');
  it.act('Ada', 'draw');
  expect(it.play('c3').online.proposal).toMatchObject({ type: 'draw' });
  expect(it.play('a3').online.proposal).toBeNull();
});

test('offering again accepts nothing, and nobody can be pestered', () => {
  const it = table().play('b2 a1');
  for (let time = 0; time < 3; time++) {
    expect([it.act('Ada', 'draw'), it.act('Ada', 'draw')]).toEqual(['ok', 'ok']);
    expect(it.act('Bob', 'decline')).toBe('ok');
  }
  expect([it.act('Ada', 'draw'), it.round().result]).toEqual([
    'not-now: you have already made 3 offers here',
    null,
  ]);
});

test('the time that a move was on its way is given back', () => {
  const it = table({ clock: '3+0' }).play('b2 a1').wait(5400);
  it.act('Ada', 'move', { move: 'c3', thought: 5000 });
  expect(timesLeft(it.round(), it.now)).toEqual([175_000, 180_000]);
});

test('a client that says it never thinks gains under a second a move', () => {
  const it = table({ game: 'mnk:size=15,k=15', clock: '3+0' }).play('a1 a15');
  for (const file of 'bdfhjlnceg') {
    it.wait(10_000).act('Ada', 'move', { move: `${file}3`, thought: 0 });
    it.play(it.round().position.legalMoves[0]);
  }
  const gained = timesLeft(it.round(), it.now)[0] - 80_000;
  expect([gained > 0, gained < 1000 * (10 + 3)]).toEqual([true, true]);
});

test('a move that was made in time is waited for, but not for long', () => {
  const late = () => table({ clock: '3+0' }).play('b2 a1').wait(181_000);
  expect(late().act('Ada', 'move', { move: 'c3', thought: 179_500 })).toBe('ok');
  const slow = late();
  slow.act('Ada', 'move', { move: 'c3' });
  expect([slow.moves(), slow.round().termination]).toEqual(['b2 a1', 'time']);
  expect(late().wait(1000).round().termination).toBe('time');
});

test('an invitation expires after a week, and a first move is awaited for five minutes', () => {
  const invited = table({}, []).wait(7 * DAY - 1);
  expect(statusOf(invited.online)).toBe('waiting');
  expect(join(invited.wait(1).online, member('Bob'), 0).error.message).toMatch(/has expired/);
  expect(
    table({ clock: '1+0' })
      .play('b2')
      .wait(5 * MINUTE).online.calledOff,
  ).toBe('expired');
});

test('a player who is behind in a match cannot void it by making no first move', () => {
  const it = table({ clock: '1+0', wins: 2 })
    .play(STARTER_WINS)
    .wait(5000)
    .wait(5 * MINUTE);
  expect([it.online.calledOff, it.round().termination, it.round().result]).toEqual([
    null,
    'forfeit',
    2,
  ]);
});

test('a name does not clash with the stand-in for an open seat', () => {
  const { match } = invite('m', member('Player 2'), { game: 'quarto' }, environment, 0).value;
  expect(currentRound(match).seats[0].name).toBe('Player 2');
});

test('two players of one name are told apart, and a bot agrees to no early draw', () => {
  const twin = join(table({}, []).online, { id: 'other', name: 'Ada' }, 0).value;
  expect(new Set(currentRound(twin.match).seats.map(({ name }) => name)).size).toBe(2);
  expect(table({ seats: ['me', 'easy'] }, []).act('Ada', 'draw')).toMatch(/bot plays on/);
});

test('a match is the same after it has been stored as JSON', () => {
  const it = table({ clock: '3+2', wins: 2 }).play(STARTER_WINS).wait(5000).play('b2 a1');
  it.act('Bob', 'draw');
  const stored = JSON.parse(JSON.stringify(snapshotOf(it.online)));
  expect(snapshotOf(fromSnapshot(stored, it.online.match.rounds.slice(0, 1)))).toEqual(stored);
  expect(stored).toMatchObject({ roundNumber: 2, round: { moves: 'b2 a1', starter: 1 } });
});
