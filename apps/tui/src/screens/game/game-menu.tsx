import {
  absenceText,
  changePlayers,
  isOpen,
  offerIn,
  pauseForNow,
  takeOffer,
  type MatchHost,
} from '@inarow/session';
import { useEffect, useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { Form, GAP, type Field } from '../../ui/form.js';
import { perform, runAndReport } from '../../ui/offers.js';
import { Preview } from '../../ui/preview.js';
import { useStore } from '../../ui/use-store.js';
import { Help } from '../help/help.js';
import { Settings } from '../settings.js';
import { playerField } from '../setup/fields.js';

/** What is done too seldom in a game to have a key of its own. */
export function GameMenu({ host }: { readonly host: MatchHost }): ReactNode {
  const app = useApp();
  const { open, back, home, quit } = app;
  const state = useStore(host);
  const { players, position, round, offers, phase } = state;
  useEffect(() => pauseForNow(host), [host]);
  // Changes wait until the menu closes, or passing a level on the way to another would let it move.
  const [specs, setSpecs] = useState(players.map(({ spec }) => spec));

  const applying = (then: () => void) => (): void => {
    void runAndReport(app, () => changePlayers(host, specs));
    then();
  };
  const action = (label: string, help: string, run: () => void): Field => ({
    kind: 'action',
    label,
    help,
    run,
  });
  function offered(id: 'restart' | 'resign'): Field | false {
    const offer = offerIn(offers, id);
    const run = (): void => perform(app, offer, () => (back(), takeOffer(host, id, state)));
    return isOpen(offers, id) && action(offer.label, 'You will be asked first.', run);
  }
  const seats = players.map((player) => {
    const { index, marker, name, spec } = player;
    const set = (value: string): void => setSpecs(specs.with(index, value));
    const field = playerField(`${marker} ${name}`, specs[index]!, set, [spec]);
    return { ...field, help: absenceText(player) || field.help };
  });

  const fields = [
    action('Back to the game', '', applying(back)),
    offered('restart'),
    offered('resign'),
    ...(isOpen(offers, 'players') ? [GAP, ...seats] : []),
    GAP,
    action('Settings', 'Colours, symbols and threat marks.', () => open(<Settings />)),
    action('Help', 'Rules, keys and questions.', () => open(<Help game={position.game.name} />)),
    action('Home', 'The game is saved, and Continue brings it back.', applying(home)),
    action('Quit', 'The game is saved, and Continue brings it back.', applying(quit)),
  ];
  return (
    <Form
      title="Menu"
      fields={fields.filter((field) => !!field)}
      submit={['done', applying(back)]}
      onBack={applying(back)}
      bindings={[{ keys: ['q'], hint: ['q', 'quit'], run: applying(quit) }]}
      aside={(size) => (
        <Preview position={position} sides={round.seats} isOver={phase !== 'playing'} {...size} />
      )}
    />
  );
}
