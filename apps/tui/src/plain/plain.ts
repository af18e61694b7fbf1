import { rungOf, takeOffer, type MatchHost, type MatchStore, type Round } from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import { ratingNews } from '@inarow/session/progress';
import { LineQueue } from './line-reader.js';
import { openMatch, REFRESH_MS, savedText, type Launch } from '../play/launch.js';
import { threadThinker } from '../play/thinker.js';
import { obey, QUIT_WORDS } from '../play/words.js';
import { boardText, narrate, question } from './narration.js';
import { QUERIES } from './queries.js';
import { say } from './say.js';
import { unlessChanged, until } from './until.js';

/** The idea, or when asked again, the move. */
async function hint(coach: Coach): Promise<string> {
  coach.hint();
  const { hint } = await until(coach, (state) => state.hint?.step !== 'thinking');
  // Another window may have played on meanwhile, and then there is nothing to hint at.
  return hint?.text ?? '';
}

/** Only a game against the ladder ends with the rating: scripts read the last line of the others. */
async function tellRating(round: Round, store: MatchStore): Promise<void> {
  const isOnLadder = round.seats.some(({ spec }) => rungOf(spec) !== null);
  const news = isOnLadder && (await ratingNews(store, round));
  if (news) say(news);
}

async function converse(
  host: MatchHost,
  coach: Coach,
  lines: LineQueue,
  store: MatchStore,
): Promise<void> {
  let shown;
  for (;;) {
    await until(host, ({ thinking }) => !thinking);
    const { state } = host;
    if (state.failure) throw new Error(state.failure);
    if (state.round.result !== null && !state.watching) await tellRating(state.round, store);
    if (state.phase === 'match-over') return;
    if (state.phase === 'round-over') {
      if (state.match.wins === null) return;
      // Bots alone start their next round by themselves.
      if (state.watching) await until(host, ({ round }) => round !== state.round);
      else await takeOffer(host, 'next');
    }
    if (!state.acceptsMove) continue;

    if (shown !== state.position) say('', boardText(state));
    shown = state.position;
    say(...question(state));
    if (process.stdin.isTTY) process.stdout.write('> ');

    // If another window plays on meanwhile, the question is asked again, and the same read goes on.
    const read = await unlessChanged(host, lines.peek());
    if (!read) continue;
    lines.drop();
    const line = read.value;
    const word = line?.trim().toLowerCase();
    if (word === undefined || QUIT_WORDS.includes(word)) return;
    if (word === '') continue;
    if (QUERIES.has(word)) await host.refresh();
    // After news from another window, there may be no move to ask about.
    if (!host.state.acceptsMove) continue;
    const answer = word === 'hint' ? [await hint(coach)] : QUERIES.get(word)?.(host.state);
    const refusal = answer ? null : await obey(host, line!);
    say(...(answer ?? []), ...(refusal ? [refusal] : []));
  }
}

/** Plays a game or a match in lines of text, for screen readers and pipes. */
export async function playPlain(launch: Launch): Promise<void> {
  const { match, store, warnings, options, threads } = launch;
  warnings.listen(() => warnings.print());
  const thinker = threadThinker(threads);
  const host = await openMatch(match, { ...options, thinker, store, speed: 'instant' });
  const lines = new LineQueue(process.stdin);
  const refreshing = setInterval(() => void host.refresh(), REFRESH_MS).unref();
  try {
    host.subscribe((state, change) => say(...narrate(state, change)));
    await converse(host, new Coach(host, { thinker }), lines, store);
  } finally {
    clearInterval(refreshing);
    await host.close();
    thinker.close();
    // A read may still be waiting, if the game was ended in another window.
    process.stdin.destroy();
  }
  const farewell = host.state.acceptsMove ? await savedText(host.state, store) : null;
  if (farewell) say(farewell);
}
