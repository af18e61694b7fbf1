import {
  apply,
  readMatches,
  isOpen,
  offerIn,
  playMove,
  playOnFrom,
  SYSTEM,
  takeOffer,
  timesLeft,
  writeMatch,
} from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import { inviteOnline, openOnline, readMatchLink } from '@inarow/session/remote';
import { expect, test } from 'vitest';
import {
  device,
  eventually,
  movesOf,
  playAll,
  serverOn,
  STARTER_WINS,
  until,
  valueOf,
} from './servers.js';

async function pair(invitation = {}) {
  const server = await serverOn();
  const devices = [device(), device()];
  const ada = await devices[0].invite(server.address, invitation);
  const { link } = ada.state.online;
  const bob = await devices[1].join(link);
  await until(ada, ({ phase }) => phase === 'playing');
  return { server, devices, link, ada, bob };
}

const shownOffers = ({ state }) =>
  state.offers.filter(({ hidden }) => !hidden).map(({ label }) => label);

test('an invitation waits, is joined, and is played to the end, which both histories keep', async () => {
  const server = await serverOn();
  const devices = [device(), device()];
  const ada = await devices[0].invite(server.address, { clock: '3+2' });
  const { link } = ada.state.online;
  expect(ada.state).toMatchObject({ phase: 'waiting', acceptsMove: false });
  expect(ada.state.online.presence).toEqual(['connected', 'open']);
  expect(await devices[0].store.online.matches()).toEqual([
    { link, title: 'Tic-tac-toe, waiting for players' },
  ]);
  const changes = [];
  ada.subscribe((_, change) => change !== 'status' && changes.push(change));

  const bob = await devices[1].open(link);
  expect([shownOffers(bob), bob.state.online.text]).toEqual([['Join'], 'Ada is waiting to play.']);
  valueOf(await bob.join('Bob'));
  await eventually(() =>
    expect(ada.state.online).toMatchObject({ presence: ['connected', 'connected'], spectators: 0 }),
  );
  await playAll([ada, bob], STARTER_WINS);
  expect(changes).toEqual(['start', 'begin', 'move', 'move', 'move', 'move', 'move']);
  expect(shownOffers(bob)).toEqual(['Review', 'Rematch']);

  await Promise.all([ada.settled(), bob.settled()]);
  for (const { store } of devices) {
    const [id, ...others] = await store.ids();
    const text = writeMatch(await store.load(id));
    expect(text).toMatch(
      /Player1 "Ada"[^]*Player2 "Bob"[^]*TimeControl "180\+2"[^]*Result "1"[^]*%clk 0:03:00.0/,
    );
    expect([others, await store.unfinished(), await store.online.matches()]).toEqual([
      [],
      null,
      [],
    ]);
  }
});

test('a game that is played on from an online one is all at this screen', async () => {
  const { ada } = await pair({ game: 'mnk:size=5,k=4,players=3', seats: ['me', 'open', 'easy'] });
  const [{ seats }] = playOnFrom(ada.state.round, 0, SYSTEM).rounds;
  expect(seats.map(({ kind }) => kind)).toEqual(['here', 'here', 'bot']);
});

test('an online record that is played on at one screen no longer names its link', async () => {
  const { ada } = await pair();
  const [match] = valueOf(readMatches(writeMatch(ada.state.match), SYSTEM));
  const played = valueOf(apply(match, { type: 'move', seat: 1, move: 'b2' }, 0));
  expect([match, played].map((each) => writeMatch(each).includes('[Online'))).toEqual([
    true,
    false,
  ]);
});

test('a window that was open before its user joined in another takes the seat too', async () => {
  const server = await serverOn();
  const ada = await device().invite(server.address, { seats: ['open', 'me'] });
  const guest = device();
  const { link } = ada.state.online;
  const [early, watching] = [await guest.open(link), await guest.open(link, { asSpectator: true })];
  await (await guest.join(link)).close();
  await until(early, ({ acceptsMove }) => acceptsMove);
  await playAll([early, ada, watching], 'b2');
  await eventually(() =>
    expect(ada.state.online).toMatchObject({ presence: ['connected', 'connected'], spectators: 1 }),
  );
});

test('an inviter without a seat has the match listed, and can cancel it', async () => {
  const own = device();
  const { state } = await own.invite((await serverOn()).address, { seats: ['open', 'open'] });
  const [{ link }] = await own.store.online.matches();
  const again = await own.open(link);
  expect([link, shownOffers(again)]).toEqual([state.online.link, ['Join', 'Cancel invitation']]);
  valueOf(await takeOffer(again, 'abort'));
  await again.settled();
  expect([again.state.phase, await own.store.online.matches()]).toEqual(['aborted', []]);
});

test('accepting an offer that was withdrawn offers nothing, and one that is replaced is told', async () => {
  const { ada, bob } = await pair();
  await playAll([ada, bob], 'b2 a1');
  valueOf(await takeOffer(ada, 'draw'));
  const seen = await until(bob, ({ online }) => online.isUrgent);
  valueOf(await takeOffer(ada, 'decline'));
  await until(bob, ({ online }) => !online.isUrgent);
  expect((await takeOffer(bob, 'draw', seen)).error.message).toMatch(/moved on/);

  valueOf(await takeOffer(ada, 'undo'));
  await until(bob, ({ online }) => online.isUrgent);
  const told = until(ada, ({ notice }) => notice);
  valueOf(await bob.send({ type: 'request', request: 'draw' }));
  expect((await told).notice).toBe('There will be no takeback.');
});

test('a move shows before the server has confirmed it', async () => {
  const { ada } = await pair();
  const sent = playMove(ada, 'b2');
  expect([movesOf(ada), ada.state.online.isPending]).toEqual(['b2', true]);
  valueOf(await sent);
  expect([movesOf(ada), ada.state.online.isPending]).toEqual(['b2', false]);
});

test('both halves of a Quarto turn can be made before either is confirmed', async () => {
  const { ada, bob } = await pair({ game: 'quarto', clock: '1+1' });
  await playAll([ada, bob], 'TBQD');
  (await Promise.all([playMove(bob, 'a1'), playMove(bob, 'TBCD')])).forEach(valueOf);
  await eventually(() => expect(movesOf(ada)).toBe('TBQD a1 TBCD'));
});

test('opening the link again returns to the seat, and anyone else watches', async () => {
  const { devices, link, ada, bob } = await pair();
  const [again, stranger] = [await devices[1].join(link), await device().open(link)];
  expect([again.state.online.player, stranger.state.online.player]).toEqual([1, null]);
  expect((await stranger.join('Cy')).error.code).toBe('full');
  await playAll([ada, bob, again, stranger], 'b2 a1');
  expect((await playMove(stranger, 'c3')).ok).toBe(false);
  await eventually(() => expect(ada.state.online.spectators).toBe(1));
});

test('two windows that join at the same moment are one player in one seat', async () => {
  const server = await serverOn();
  const ada = await device().invite(server.address, { game: 'mnk:size=5,k=4,players=3' });
  const guest = device();
  const windows = await Promise.all([1, 2].map(() => guest.join(ada.state.online.link)));
  expect(windows.map(({ state }) => [state.online.player, state.phase])).toEqual([
    [1, 'waiting'],
    [1, 'waiting'],
  ]);
});

test('an offer is shown to both, and its answer too', async () => {
  const { ada, bob } = await pair();
  expect(shownOffers(ada)).toEqual(['Abort']);
  await playAll([ada, bob], 'b2 a1 c3');
  expect(shownOffers(ada)).toEqual(['Takeback', 'Offer draw', 'Resign']);
  valueOf(await takeOffer(ada, 'draw'));
  expect(ada.state.online.text).toBe('You offered a draw. Waiting for Bob.');
  await until(bob, ({ online }) => online.text === 'Ada offers a draw.');
  expect(shownOffers(bob)).toEqual(['Accept draw', 'Decline', 'Resign']);
  const told = until(ada, ({ notice }) => notice);
  valueOf(await takeOffer(bob, 'decline'));
  expect((await told).notice).toBe('There will be no draw.');

  valueOf(await takeOffer(ada, 'undo'));
  await until(bob, ({ online }) => online.isUrgent);
  valueOf(await takeOffer(bob, 'undo'));
  await eventually(() => expect([movesOf(ada), movesOf(bob)]).toEqual(['b2 a1', 'b2 a1']));
});

test('a move that crosses an offer is still played, and two offers of a draw that cross agree', async () => {
  const { ada, bob } = await pair();
  await playAll([ada, bob], 'b2 a1');
  (await Promise.all([takeOffer(bob, 'draw'), playMove(ada, 'c3')])).slice(1).forEach(valueOf);
  await eventually(() => expect([movesOf(bob), bob.state.online.text]).toEqual(['b2 a1 c3', '']));
  (await Promise.all([takeOffer(bob, 'draw'), takeOffer(ada, 'draw')])).forEach(valueOf);
  await until(ada, ({ round }) => round.termination === 'agreement');
});

test('a match to two wins goes on by itself, with the other player starting', async () => {
  const { server, devices, link, ada, bob } = await pair({ wins: 2 });
  await playAll([ada, bob], STARTER_WINS);
  expect(ada.state).toMatchObject({ phase: 'round-over', online: { goesOn: true } });
  await ada.settled();
  expect(await devices[0].store.unfinished()).toBeNull();
  await server.skip(5000);
  await Promise.all([ada, bob].map((host) => until(host, ({ phase }) => phase === 'playing')));
  expect(bob.state.acceptsMove).toBe(true);
  expect((await device().open(link)).state.score.wins).toEqual([1, 0]);
  await playAll([ada, bob], 'b2 a1');
  valueOf(await takeOffer(bob, 'resign'));
  await until(ada, ({ phase }) => phase === 'match-over');

  (await Promise.all([takeOffer(bob, 'next'), takeOffer(ada, 'next')])).forEach(valueOf);
  await until(ada, ({ phase, score }) => phase === 'playing' && score.wins[0] === 0);
  await ada.settled();
  const ids = await devices[0].store.ids();
  expect([ids.length, (await devices[0].store.load(ids[0])).rounds.length]).toEqual([1, 2]);
});

test('the coach is off for the players until the round is over, and on for a spectator', async () => {
  const { devices, link, ada, bob } = await pair();
  const { thinker } = devices[0].options;
  const coach = new Coach(ada, { thinker, threats: true });
  const watching = new Coach(await device().open(link), { thinker });
  await playAll([ada, bob], 'a1 a2 b1 b2');
  expect([coach.hint(), coach.state.marks, isOpen(coach.state.offers, 'analysis')]).toEqual([
    false,
    [],
    false,
  ]);
  expect(isOpen(watching.state.offers, 'analysis')).toBe(true);
  await playAll([ada, bob], 'c1');
  expect(isOpen(coach.state.offers, 'analysis')).toBe(true);
});

test('a bot on this device plays a level at the server, on the clock', async () => {
  const server = await serverOn();
  const occupant = { kind: 'bot', spec: 'hard' };
  const host = await device().invite(
    server.address,
    { seats: ['hard', 'me'], clock: '1+0' },
    { occupant },
  );
  const { round, online } = await until(
    host,
    (state) => state.phase === 'round-over' && !state.online.isPending,
  );
  expect([round.result, round.termination, online.presence]).toEqual([
    'draw',
    null,
    ['bot', 'connected'],
  ]);
});

test('a claim opens once the player to move has been away for a minute', async () => {
  const { server, ada, bob } = await pair();
  await playAll([ada, bob], 'b2 a1 c3');
  await bob.close();
  await until(ada, ({ online }) => online.text === 'Bob is not connected.');
  expect(offerIn(ada.state.offers, 'claim').refusal).toMatch(/Bob has \d+ s left to come back/);
  await server.skip(60_000);
  await ada.refresh();
  valueOf(await takeOffer(ada, 'claim'));
  expect(ada.state.round).toMatchObject({
    result: 1,
    termination: 'forfeit',
    reason: 'left the game',
  });
});

test('a device whose own clock is hours out shows the right times', async () => {
  const { server, link, ada, bob } = await pair({ clock: '3+0' });
  const now = () => Date.now() + 5 * 3_600_000;
  await playAll([ada, bob], 'b2 a1');
  await server.skip(60_000);
  const skewed = await device(undefined, { now, random: Math.random }).open(link);
  const [first, second] = timesLeft(skewed.state.round, now());
  expect([first > 60_000 && first <= 120_000, second]).toEqual([true, 180_000]);
});

test('a server that is not there, a match that is not there and a bad invitation are each named', async () => {
  const server = await serverOn();
  const { options } = device();
  const missing = valueOf(readMatchLink(`${server.address}#/match/nosuchmatch0`));
  expect((await openOnline(missing, options)).error.message).toBe(
    'there is no such match on this server',
  );
  expect((await inviteOnline(server.address, { game: 'chess' }, options)).error.message).toMatch(
    /unknown game/,
  );
  await server.close();
  expect((await openOnline(missing, options)).error.message).toBe(
    `no inarow server answers at ${server.address}`,
  );
});
