import {
  absenceText,
  changePlayers,
  isOpen,
  isPlayed,
  isUnfinished,
  offerIn,
  pauseForNow,
  takeOffer,
  type MatchHost,
  type MatchState,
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

/** What becomes of the game if it is left now. */
function leavingText({ match, isStored }: MatchState): string {
  if (!isPlayed(match)) return 'Nothing has been played yet.';
  if (!isStored) return 'The game is not saved as it stands here.';
  return isUnfinished(match)
    ? 'The game is saved, and Continue brings it back.'
    : 'The game is saved in History.';
}

/** What is done too seldom in a game to have a key of its own. */
export function GameMenu({ host }: { readonly host: MatchHost }): ReactNode {
  const app = useApp();
  const { open, back, home, quit } = app;
  const state = useStore(host);
  const { players, position, round, offers, phase } = state;
  useEffect(() => pauseForNow(host), [host]);
  // Changes wait until the menu closes, or passing a level on the way to another would let it move.
  const [chosen, setChosen] = useState<Readonly<Record<number, string>>>({});

  const applying = (then: () => void) => (): void => {
    // A seat that was left alone here may have changed hands in another window meanwhile.
    const specs = host.state.players.map(({ index, spec }) => chosen[index] ?? spec);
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
    const set = (value: string): void => setChosen({ ...chosen, [index]: value });
    const field = playerField(`${marker} ${name}`, chosen[index] ?? spec, set, [spec]);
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
    action('Home', leavingText(state), applying(home)),
    action('Quit', leavingText(state), applying(quit)),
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
