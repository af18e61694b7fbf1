import type { Game } from '@inarow/engine';
import type { RuleOption } from './guide.js';

/** Nobody who sets up tic-tac-toe wants to be asked about overlines and openings. */
const suits = ({ options }: Game): boolean => Number(options.k) > 3;

export const MNK_OPTIONS: readonly RuleOption[] = [
  {
    name: 'rule',
    label: 'Rule',
    suits,
    needs: 'Renju and caro need five in a row.',
    choices: [
      { value: 'freestyle', label: 'freestyle', explanation: 'A longer line wins too.' },
      {
        value: 'standard',
        label: 'standard',
        explanation: 'A line must have exactly the length. A longer one wins nothing.',
      },
      {
        value: 'renju',
        label: 'renju',
        explanation: 'Black may not make a double three, a double four or more than five in a row.',
      },
      {
        value: 'caro',
        label: 'caro',
        inForce: 'A five with both ends blocked does not win',
        explanation: 'Exactly five wins, unless the opponent has a stone at each end.',
      },
    ],
  },
  {
    name: 'opening',
    label: 'Opening',
    suits,
    needs: 'Pro needs a side of 6, and long pro one of 8.',
    choices: [
      { value: 'free', label: 'free', explanation: 'Every move may go anywhere.' },
      {
        value: 'pro',
        label: 'pro',
        explanation: 'Black starts on the centre, and next plays outside the central 5x5.',
      },
      {
        value: 'longpro',
        label: 'long pro',
        explanation: 'Black starts on the centre, and next plays outside the central 7x7.',
      },
      {
        value: 'swap',
        label: 'swap',
        explanation: 'The starter places three stones, and the other player picks a colour.',
      },
      {
        value: 'swap2',
        label: 'swap2',
        explanation: 'As swap, but the other player may add two stones and hand the choice back.',
      },
    ],
  },
];
