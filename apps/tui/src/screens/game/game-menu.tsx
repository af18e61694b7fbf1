import { absenceText, type Session } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { cut } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { Form, GAP, type Field } from '../../ui/form.js';
import { Preview } from '../../ui/preview.js';
import { useStore } from '../../ui/use-store.js';
import { Help } from '../help/help.js';
import { Settings } from '../settings.js';
import { playerField } from '../setup/fields.js';

/** What is done too seldom in a game to have a key of its own. */
export function GameMenu({ session }: { readonly session: Session }): ReactNode {
  const { open, back, home, quit } = useApp();
  const state = useStore(session);
  const { players, position, round, resigner, canRestart, phase } = state;
  // Changes wait until the menu closes, or passing a level on the way to another would let it move.
  const [specs, setSpecs] = useState(players.map(({ spec }) => spec));

  const applying = (then: () => void) => (): void => {
    for (const { index, spec } of players) {
      if (specs[index] !== spec) session.setPlayer(index, specs[index]!);
    }
    then();
  };
  const action = (label: string, help: string, run: () => void): Field => ({
    kind: 'action',
    label,
    help,
    run,
  });
  const inGame = (command: () => unknown) => (): void => {
    command();
    applying(back)();
  };
  const seats = players.map((player) => {
    const { index, marker, name, spec } = player;
    const set = (value: string): void => setSpecs(specs.with(index, value));
    const field = playerField(`${marker} ${name}`, specs[index]!, set, [spec]);
    return { ...field, help: absenceText(player) || field.help };
  });

  const fields = [
    action('Back to the game', '', applying(back)),
    canRestart &&
      action(
        'Restart the round',
        'Redo brings it back, until the next move.',
        inGame(() => session.restart()),
      ),
    resigner &&
      action(
        'Resign',
        `${cut(resigner.name, 40)} gives up this round.`,
        inGame(() => session.resign()),
      ),
    ...(phase === 'playing' ? [GAP, ...seats] : []),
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
