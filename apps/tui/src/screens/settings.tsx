import { capitalised, positionOf, RULES } from '@inarow/session';
import type { ReactNode } from 'react';
import { CHOICES, type Preferences } from '../preferences.js';
import { useApp } from '../ui/app-context.js';
import { choice, Form } from '../ui/form.js';
import { Preview } from '../ui/preview.js';

const ROWS: readonly (readonly [keyof Preferences, string, string])[] = [
  ['theme', 'Theme', 'Auto asks the terminal for its background. NO_COLOR turns colours off.'],
  ['palette', 'Colours', 'Nothing in the game is told by colour alone, whichever you pick.'],
  ['symbols', 'Symbols', 'Pick ASCII if lines and blocks look wrong in your font.'],
  [
    'labels',
    'Empty squares show',
    'Either form can be typed at any time. In a game, Tab switches.',
  ],
  [
    'threats',
    'Mark threats',
    'For beginners: ++ wins, !! must be blocked, and ?? loses at once. In a game, z switches.',
  ],
  ['bell', 'Bell', "Rings the terminal's bell when an online game begins, and on your turn."],
];

const wordFor = (value: string): string =>
  ({ ascii: 'ASCII', 'no-colour': 'No colour' })[value] ?? capitalised(value);

export function Settings(): ReactNode {
  const { preferences, prefer, back } = useApp();
  const fields = ROWS.map(([name, label, help]) =>
    choice<string>(
      { label, help },
      CHOICES[name],
      preferences[name],
      (value) => prefer({ [name]: value }),
      wordFor,
    ),
  );
  return (
    <Form
      title="Settings"
      fields={fields}
      submit={['done', back]}
      onBack={back}
      aside={(size) => <Preview position={positionOf(RULES[0]!.diagram).previous!} {...size} />}
    />
  );
}
