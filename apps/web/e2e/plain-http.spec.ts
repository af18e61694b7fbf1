import { launchOptions } from './chromium.js';
import { expect, onlineTest as test } from './fixtures.js';

/** A browser trusts 127.0.0.1 as it does HTTPS, but not a name that leads there. */
const HOST = 'inarow.test';
const mapping = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'];

test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args!, ...mapping] } });

test('on plain HTTP and under a sub-path, a link is copied and its game is played @desktop', async ({
  ownServer,
  visitor,
}) => {
  const site = `http://${HOST}:${new URL(ownServer.url).port}/club/games/`;
  await ownServer.kill();
  await ownServer.start('--url', site);
  const [ada, hal] = [await visitor(site), await visitor(site)];
  const link = await ada.invite('Ada');
  expect(await ada.page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  expect(link.replace(/\w+$/, 'ID')).toBe(`${site}#/match/ID`);
  await expect(ada.page.getByText('only on this computer')).toHaveCount(0);
  await ada.press('Copy link');
  await expect(ada.page.getByText('The link is copied.')).toBeVisible();

  // Both browsers share the machine's clipboard, and a link can be pasted on any page.
  await hal.open();
  await hal.page.keyboard.press('ControlOrMeta+V');
  await hal.press('Join');
  await expect(ada.players).toContainText(['Ada', 'Guest']);
  await ada.play('b2');
  await hal.page.reload();
  await expect(hal.moves).toHaveText(['b2']);
  await hal.play('a2');
  await hal.confirm('Resign');
  await ada.press('Review');
  await ada.page.getByRole('slider').waitFor();
  await ada.open('#/lobby');
  await ada.press(ada.link('Profile'));
  await ada.link('Won against Guest').waitFor();
});
