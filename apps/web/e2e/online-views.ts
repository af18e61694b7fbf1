import { CLUB_VIEWS } from './club-views.js';
import { LONG_NAMES } from './records.js';
import { meet, Rival } from './rival.js';
import type { User } from './user.js';

const FOUR = 'mnk:size=7x6,k=4,players=4';

/** A match with clocks and long names, in which both have moved and it is the user's turn. */
async function underWay(user: User, terms = {}): Promise<Rival> {
  const rival = await meet(user, { clock: '15+10', ...terms }, LONG_NAMES);
  await user.play('b2');
  await rival.playAfter(1, 'a2');
  await user.moves.nth(1).waitFor();
  return rival;
}

async function waiting(user: User): Promise<void> {
  await user.open();
  await user.press('Invite a friend online');
  await user.dialog.getByLabel('Your name').fill(LONG_NAMES[0]!);
  await user.press('Create link');
  await user.button('Copy link').waitFor();
}

/** The views that need a server. */
export const ONLINE_VIEWS = {
  async 'online: home with an open match'(user) {
    await meet(user, {}, LONG_NAMES);
    await user.open('#/');
    await user.page.getByRole('link', { name: 'Your turn' }).waitFor();
  },
  async 'online: the invitation form, with problems'(user) {
    await user.open();
    await user.press('Invite a friend online');
    await user.choose('Custom');
    await user.dialog.getByLabel('Custom clock').fill('soon');
    await user.dialog.getByLabel('Your name').fill('123');
  },
  'online: waiting for a friend': waiting,
  async 'online: a cancelled invitation'(user) {
    await waiting(user);
    await user.confirm('Cancel invitation');
    await user.button('New invitation').waitFor();
  },
  async 'online: joining'(user) {
    const rival = await Rival.named(user.site, LONG_NAMES[1]!);
    await rival.invite({ game: FOUR, seats: ['me', 'open', 'easy'], clock: '3d', wins: 3 });
    await user.open(rival.hash);
    await user.button('Join').waitFor();
  },
  'online: a game in play': (user) => underWay(user),
  async 'online: an offer'(user) {
    await (await underWay(user)).act('draw');
    await user.button('Accept draw').waitFor();
  },
  async 'online: cut off'(user) {
    await underWay(user);
    await user.page.context().setOffline(true);
    await user.page.getByText('No connection').waitFor();
  },
  async 'online: a rematch on offer'(user) {
    const rival = await underWay(user, { wins: 1, rated: true });
    await rival.act('resign');
    await rival.act('rematch');
    await user.button('Accept rematch').waitFor();
  },
  async 'online: watching four players'(user) {
    const rivals = await Promise.all(LONG_NAMES.map((name) => Rival.named(user.site, name)));
    const { hash } = await rivals[0]!.invite({ game: FOUR, clock: '15+10' });
    for (const rival of rivals.slice(1)) await rival.join(hash);
    await user.open(hash);
  },
  async 'online: share'(user) {
    await meet(user);
    await user.press('Share');
    await user.dialog.waitFor();
  },
  ...CLUB_VIEWS,
  'online: no such match': (user) => user.open('#/match/none'),
} satisfies Record<string, (user: User) => Promise<unknown>>;
