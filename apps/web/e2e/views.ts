import { ONLINE_VIEWS } from './online-views.js';
import { LONG_NAMES } from './records.js';
import type { User } from './user.js';

const ULTIMATE =
  'ultimate&moves=42,24,41,14,40,03,38,82,26,62,20,04,47,72,25,52,28,85,57,70,07,75,53,32';
const QUARTO = 'moves=TWCH,a3,SBQH,c1,TBQD,b3,SWCD,a2,TWQD,c3';
const GOMOKU = 'gomoku&moves=h8,i9,i7,g9,h9,h7,j8,g8,g10,f7,i10,e6,d5,g7,e7,g6,g5,f6,h6,k9';

/** O's a2 is the only mistake. */
export const LOST = 'tictactoe&moves=b2,a2,a3,c1,c3,b3,a1';

/** Opens a record whose players have names of 40 letters. */
export async function openNamed(user: User, game: string, moves: string, tags = '', seats = 2) {
  const names = LONG_NAMES.slice(0, seats).map((name, at) => `[Player${at + 1} "${name}"]`);
  await user.open();
  await user.drop(`[Game "${game}"] ${names.join(' ')} ${tags} ${moves.replaceAll(',', ' ')}`);
  await user.status.waitFor();
}

/** Imports a study, and waits until it is on show at its start. */
export async function openStudy(user: User, game: string, moves: string, name = 'Notes') {
  await user.open();
  await user.drop(`[Game "${game}"] [Study "${name}"] ${moves}`);
  await user.button('Rename').waitFor();
}

const NESTED = `{From a club game.} h8 i9 i7! {${LONG_NAMES[1]}} g9 (h7 g7?! (j8!! k9 (j9)) j6) (g8??) h9`;

/** The engine is off, so that no line comes or goes while the page is measured. */
async function study(user: User): Promise<void> {
  await openStudy(user, 'gomoku', NESTED, LONG_NAMES[0]);
  await user.press('Engine');
  await user.press(user.page.locator('[data-path="h8 i9 i7 h7 g7"]'));
}

const ULTIMATE_MOVES = ULTIMATE.split('=')[1]!;
const QUARTO_MOVES = QUARTO.split('=')[1]!;

const at = (hash: string) => (user: User) => user.open(hash);

const pressing = (hash: string, button: string | RegExp) => async (user: User) => {
  await user.open(hash);
  await user.press(button);
  await user.dialog.waitFor();
};

async function history(user: User): Promise<void> {
  for (const game of [`quarto&${QUARTO},TBCH,d3`, GOMOKU, ULTIMATE]) await user.keep(game);
  await user.drop(`[Game "tictactoe"] [Player1 "${LONG_NAMES[0]}"] [Bot2 "medium"] a1 a2 b1 b2 c1`);
  await user.page.getByText('Three in a row').waitFor();
  await user.open('#/history');
  await user.button('Export all').waitFor();
}

async function review(user: User): Promise<void> {
  await user.open(`#game=${LOST}`);
  await user.press('Review');
  await user.page.getByRole('slider').waitFor();
}

/** Rated games. The user loses two as O, each by one mistake, and then wins one. */
export const RATED_GAMES = [
  ['Bot1 "hard"', 'a1 b1 b2 c3 a3 a2 c1'],
  ['Bot1 "medium"', 'c1 c2 b2 a3 a1 b1 c3'],
  ['Bot2 "medium"', 'b2 a2 a3 c1 c3 b3 a1'],
]
  .map(([bot, moves], at) => {
    const date = `[Date "2026-01-0${at + 1}T12:00:00Z"] [Match "2026010${at + 1}120000000-rated"]`;
    return `[Game "tictactoe"] [${bot}] ${date}\n${moves}\n\n`;
  })
  .join('');

/** Imports `RATED_GAMES`, and waits until the Progress page has reviewed them. */
export async function openProgress(user: User): Promise<void> {
  await user.open();
  await user.drop(RATED_GAMES);
  await user.button('Export all').waitFor();
  await user.open('#/progress');
  await user.page.getByText('Accuracy').first().locator('..').getByText('3 games').waitFor();
  await user.page.getByText('Reviewing').waitFor({ state: 'detached' });
}

/** Every page, board and dialog, and how to get there from a first visit. */
export const VIEWS = {
  home: at(''),
  async 'home with a game to continue'(user) {
    await user.keep(ULTIMATE);
    await user.open('#/');
    await user.button('Continue').waitFor();
  },
  async 'home at my level'(user) {
    await user.open();
    await user.choose('My level', user.page.getByRole('main'));
    await user.page.getByText('Your rating: none yet').first().waitFor();
  },
  'a win': at(`#game=${LOST}`),
  'four players': at('#game=mnk:size=7x6,k=4,players=4&moves=e5,d4,e4,f4,d5,c5,e3,f5,f6'),
  gomoku: at(`#game=${GOMOKU}`),
  'long names: the choice of a colour': (user) =>
    openNamed(user, 'gomoku:rule=standard,opening=swap2', 'h8 h9 i8'),
  ultimate: at(`#game=${ULTIMATE}`),
  quarto: at(`#game=quarto:call=manual&${QUARTO},TBCH`),
  'long names: four players': (user) =>
    openNamed(user, 'mnk:size=7x6,k=4,players=4', 'e5 d4 e4 f4 d5', '', 4),
  async 'long names: threats in Ultimate'(user) {
    await openNamed(user, 'ultimate', ULTIMATE_MOVES);
    await user.press('Threats');
  },
  'long names: Quarto with every rule': (user) =>
    openNamed(user, 'quarto:blocks=on,call=manual', 'TWCH a3 SWCH', '[Wins "5"]'),
  'long names: the end of a match': (user) =>
    openNamed(user, 'tictactoe', 'b2 a2 a3 c1 c3 b3 a1', '[Wins "1"]'),
  'long names: clocks': (user) =>
    openNamed(user, 'ultimate', ULTIMATE_MOVES, '[TimeControl "7200+30"]'),
  async 'the end of a round'(user) {
    await user.open();
    await user.drop('[Game "tictactoe"] [Wins "2"] b2 a2 a3 c1 c3 b3 a1');
    await user.button('Next round').waitFor();
  },
  async 'the end of a rated round'(user) {
    await user.open();
    await user.drop('[Game "tictactoe"] [Bot2 "ladder:rating=100"] b2 a2 a3 c1 c3 b3 a1');
    await user.page.getByText('Your rating').waitFor();
  },
  'a game in play': at('#game=tictactoe&moves=b2,a2'),
  async 'an earlier move'(user) {
    await user.open('#game=tictactoe&moves=b2,a2');
    await user.press('Previous move');
  },
  async 'a refusal and a message'(user) {
    await user.open('#game=tictactoe&moves=b2');
    await user.open('#game=quatro');
    await user.press(user.target('b2'));
  },
  async 'watching bots'(user) {
    await user.open();
    await user.start('Ultimate', 'Easy', 'Easy');
    await user.press('Pause');
  },
  'new game': pressing('', 'New game'),
  async 'new game with rules and problems'(user) {
    await user.open();
    await user.setUp('Quarto', 'Ladder', 'More');
    await user.dialog.getByLabel('Player 1: name').fill('123');
    await user.choose('Custom');
    await user.dialog.getByLabel('Custom clock').fill('2d');
  },
  share: pressing('#game=tictactoe&moves=b2', 'Share'),
  'a question': pressing('#game=tictactoe&moves=b2', 'Resign'),
  import: pressing('', 'Import'),
  'change players': pressing('#game=tictactoe', 'Change who plays for Player 1'),
  'empty history': at('#/history'),
  history,
  async replay(user) {
    await history(user);
    await user.press(user.page.getByRole('link', { name: 'Replay Quarto' }));
    await user.status.waitFor();
  },
  'missing replay': at('#/replay/none'),
  async help(user) {
    await user.open('#/help');
    await user.press(user.page.getByText('Which level should I pick?'));
  },
  lesson: at('#/learn/quarto'),
  async 'coach: a hint and threats'(user) {
    await user.open(`#game=quarto&${QUARTO}`);
    await user.press('Threats');
    await user.press('Hint');
    await user.press('Show the move');
  },
  async 'coach: analysis'(user) {
    await user.open('#game=tictactoe&moves=b2');
    await user.press('Analysis');
    await user.page.locator('[data-sign=D]').first().waitFor();
    await user.page.locator('[aria-busy=false]').waitFor();
  },
  study,
  async 'study: sharing'(user) {
    await study(user);
    await user.press('Share');
  },
  async 'study: the list'(user) {
    await openStudy(user, 'ultimate', 'e5 (a1)', LONG_NAMES[0]);
    await user.open('#/studies');
    await user.button('Export all').waitFor();
  },
  'study: a new one': pressing('#/studies', 'New study'),
  'study: an impossible position': at('#/editor/game=tictactoe&board=xxx/ooo/...'),
  'study: setting up Quarto': at('#/editor/game=quarto&board=TBQD.../..../..../....,hand=SWCH'),
  'coach: review': review,
  async 'coach: Quarto review'(user) {
    await openNamed(user, 'quarto', `${QUARTO_MOVES},TBCH,d3`);
    await user.press('Review');
    await user.page.getByRole('slider').waitFor();
  },
  async 'coach: refutation'(user) {
    await review(user);
    await user.press('Refutation');
  },
  async 'coach: a wrong try'(user) {
    await review(user);
    await user.press('Try again');
    await user.press(user.target('b1'));
    await user.button('Retry').waitFor();
  },
  async 'progress: a newcomer'(user) {
    await user.open('#/progress');
    await user.page.getByText('to begin').waitFor();
  },
  progress: openProgress,
  'coach: puzzles': at('#/puzzles'),
  async 'coach: puzzle'(user) {
    await user.open('#/puzzles/gomoku/1');
    await user.button('Solution').waitFor();
  },
  async 'coach: a solution'(user) {
    await user.open('#/puzzles/tictactoe/3');
    await user.press('Solution');
    await user.button('Next').waitFor();
  },
  async 'coach: empty drill'(user) {
    await user.open('#/puzzles/drill');
    await user.page.getByRole('progressbar').waitFor({ state: 'detached' });
  },
  about: at('#/about'),
  'a match link on a static host': at('#/match/abc'),
  ...ONLINE_VIEWS,
} satisfies Record<string, (user: User) => Promise<unknown>>;
