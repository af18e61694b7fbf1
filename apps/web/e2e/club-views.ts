import { LONG_NAMES } from './records.js';
import { PASSPHRASE, Rival } from './rival.js';
import type { User } from './user.js';

interface Club {
  readonly owner: Rival;
  readonly tournament: string;
}

/** A name can be kept only once, so the views of one server share their players. */
const clubs = new Map<string, Promise<Club>>();
const OWNER = 'Donaudampfschifffahrtsgesellschaftskapit';

/** Players with long names, some rated games, and a tournament that is in play. */
async function found(site: string): Promise<Club> {
  const [owner, other] = [await Rival.named(site, OWNER), await Rival.named(site, LONG_NAMES[1]!)];
  await owner.beat(other);
  await other.beat(owner);
  const tournament = await owner.host({ name: LONG_NAMES[3], size: 2, clock: '3d' });
  await other.ask(`tournaments/${tournament}/enter`, {});
  return { owner, tournament };
}

const clubAt = ({ site }: User): Promise<Club> =>
  clubs.get(site) ?? clubs.set(site, found(site)).get(site)!;

/** The views of a server's club. */
export const CLUB_VIEWS = {
  async 'online: club: the lobby, with a seek and a challenge'(user) {
    const { owner } = await clubAt(user);
    await user.open('#/lobby');
    await user.press('3d a turn');
    const profile = await user.link('Profile').getAttribute('href');
    await owner.invite({ game: 'quarto', against: profile!.split('/').at(-1) });
    await user.button('Accept').waitFor();
  },
  async 'online: club: a profile'(user) {
    await user.open(`#/player/${(await clubAt(user)).owner.playerId}`);
    await user.page.getByRole('img', { name: 'Graph' }).waitFor();
  },
  async 'online: club: a tournament'(user) {
    await user.open(`#/tournament/${(await clubAt(user)).tournament}`);
  },
  async 'online: club: the account'(user) {
    await user.open('#/account');
    await user.press('Keep your name');
  },
  async 'online: club: a new tournament'(user) {
    await clubAt(user);
    await user.signIn(OWNER, PASSPHRASE);
    await user.page.getByText('You are signed in').waitFor();
    await user.open('#/lobby');
    await user.press('New tournament');
  },
} satisfies Record<string, (user: User) => Promise<unknown>>;
