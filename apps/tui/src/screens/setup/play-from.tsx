import type { Position } from '@inarow/engine';
import { gameTitle, LEVELS, range, setupAgainst, sideText, startMatch } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { choice, Form } from '../../ui/form.js';
import { Preview } from '../../ui/preview.js';
import { seatFields } from './player-field.js';

/** The form that starts a game against a bot from a position. */
export function PlayFrom({ position }: { readonly position: Position }): ReactNode {
  const { play, back, tell, prefer, preferences, store } = useApp();
  const [spec, setSpec] = useState<string>(preferences.level);
  const [seat, setSeat] = useState(position.turn ?? 1);
  function choose(value: string): void {
    const level = LEVELS.find((each) => each === value);
    if (level) prefer({ level });
    setSpec(value);
  }
  function start(): void {
    const setup = setupAgainst(position, spec, seat);
    const started = startMatch(setup, store.environment, { from: position });
    if (started.ok) play(started.value);
    else tell(started.error.message);
  }
  const fields = [
    ...seatFields({ label: 'Computer', game: position.game, spec, choices: LEVELS }, choose),
    choice(
      { label: 'You play', help: 'The next game starts here too, with the sides changed.' },
      range(1, position.game.seats),
      seat,
      setSeat,
      (value) => sideText(position, value),
    ),
  ];
  return (
    <Form
      title="Play from here"
      panelTitle={gameTitle(position.game)}
      fields={fields}
      submit={['start', start]}
      onBack={back}
      aside={(size) => <Preview position={position} {...size} />}
    />
  );
}
