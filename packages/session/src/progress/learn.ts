/** Turns the reviews of the user's games into lessons and cards. */
import type { Review } from '@inarow/ai';
import type { Seat } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { keepReview, loadReview, type Home } from '../coach/kept-review.js';
import { judgeRound, type ReviewRequest } from '../coach/mistakes.js';
import { masteredIn } from '../coach/streaks.js';
import { traceOf } from '../match/copies.js';
import { digest } from '../match/ids.js';
import { isUser } from '../match/players.js';
import { winnerOf, type Round } from '../match/round.js';
import type { MatchStore } from '../saving/match-store.js';
import { changePractice, readPractice, type Card, type Lesson } from './practice.js';

/** How far back the games that were never reviewed are looked for. */
const MATCHES_SEARCHED = 200;

/** Copies of a round share a key. A round that was undone and ended in another way has a new one. */
const keyOf = (round: Round): string => digest(round.id, traceOf(round));

const peopleIn = ({ seats }: Round): Seat[] =>
  seats.flatMap((player, at) => (isUser(player) ? at + 1 : []));

/** The seats whose mistakes are the user's. Where people shared the screen, those are the losers'. */
function pupilsIn(round: Round): Seat[] {
  const [people, winner] = [peopleIn(round), winnerOf(round)];
  if (round.result === null) return [];
  if (people.length === 1) return people;
  return people.filter((seat) =>
    winner ? round.seats[seat - 1] !== winner : round.loser === seat,
  );
}

function cardsOf(round: Round, review: Review, { key, time }: Lesson): Card[] {
  const [positions, pupils] = [historyOf(round.position), pupilsIn(round)];
  return review.moves
    .filter(({ index, seat }) => review.moments.includes(index) && pupils.includes(seat))
    .sort((a, b) => b.loss - a.loss)
    .map(({ index, move, refutation, betterLine, before, after }) => {
      const { moves, ...start } = positions[index]!.toJSON();
      const position = { ...start, moves: [...moves] };
      const lines = { refutation: [...refutation], betterLine: [...betterLine] };
      const mistake = { move, ...lines, before, after };
      return { id: digest(position, move), key, time, position, mistake, schedule: null };
    });
}

function lessonOf(round: Round, review: Review, now: number): Lesson {
  const [seat, another] = peopleIn(round);
  const own = another === undefined ? review.moves.filter((move) => move.seat === seat) : [];
  return {
    key: keyOf(round),
    game: round.position.game.spec,
    time: Date.parse(round.date ?? '') || now,
    accuracy: own.length > 0 ? (review.accuracy[seat! - 1] ?? null) : null,
    missed: own.flatMap(({ index, motif }) => (review.moments.includes(index) && motif) || []),
  };
}

/**
 * Notes what the review of a finished round showed, and resolves to its cards. A second review of the
 * round replaces the first. A mistake that is made again in a later game is due again at once.
 */
export async function learnFrom(store: MatchStore, round: Round, review: Review): Promise<Card[]> {
  if (pupilsIn(round).length === 0) return [];
  const lesson = lessonOf(round, review, store.environment.now());
  const made = cardsOf(round, review, lesson);
  await changePractice(store, ({ lessons, cards }) => {
    const isAgain = lessons.some(({ key }) => key === lesson.key);
    const renewed = made.map((card) => {
      const known = cards.find(({ id }) => id === card.id);
      const isRelapse = !isAgain && lesson.time > (known?.schedule?.last ?? 0);
      return known && !isRelapse ? { ...known, mistake: card.mistake } : card;
    });
    const others = cards.filter(
      ({ id, key }) => key !== lesson.key && !made.some((card) => card.id === id),
    );
    return {
      lessons: [...lessons.filter(({ key }) => key !== lesson.key), lesson],
      cards: [...others, ...renewed],
    };
  });
  return made;
}

/** A finished round of the user's that has taught nothing yet. */
export interface Unlearnt extends Home {
  readonly round: Round;
}

/** Newest first. */
export async function* unlearntRounds(store: MatchStore): AsyncGenerator<Unlearnt> {
  const { lessons } = await readPractice(store);
  // Earlier releases kept only a list of the rounds whose mistakes had been put right.
  const mastered = masteredIn((await store.settings.read()).preferences);
  const known = new Set([...lessons.map(({ key }) => key), ...mastered]);
  for (const matchId of (await store.ids()).slice(0, MATCHES_SEARCHED)) {
    const rounds = (await store.load(matchId, { isQuiet: true }))?.rounds ?? [];
    for (const [index, round] of [...rounds.entries()].reverse()) {
      // The first release noted a round by its place, which undo can fill with another game.
      const wasMastered = known.has(`${matchId}/${index}`) && !round.assists.includes('undo');
      if (pupilsIn(round).length === 0 || wasMastered || known.has(keyOf(round))) continue;
      known.add(keyOf(round));
      yield { round, store, matchId };
    }
  }
}

/** Reviews such a round, unless its review was kept, and learns from it. */
export async function learnRound(
  { round, ...home }: Unlearnt,
  request: ReviewRequest,
): Promise<Card[]> {
  let kept = await loadReview(round, home);
  if (!kept) {
    kept = { depth: 1, review: await judgeRound(round, request) };
    await keepReview(round, kept, home);
  }
  return learnFrom(home.store, round, kept.review);
}
