import { newGame } from '@inarow/engine';
import {
  COLOURS,
  dimensionsOf,
  fillMarkers,
  HUMAN,
  isHuman,
  LEVELS,
  plural,
  range,
  ruleOptionsOf,
  setupProblems,
  shortStartOf,
  USUAL_CLOCKS,
  withDimension,
  withRule,
  type Dimension,
  type PlayerSetup,
  type Setup,
  type SetupProblem,
} from '@inarow/session';
import { paint } from '../../draw/style.js';
import type { Theme } from '../../draw/theme.js';
import { choice, turned, type Field } from '../../ui/form.js';
import { seatFields } from './player-field.js';

type Change = (setup: Setup) => void;

const LABELS: Record<Dimension['name'], string> = {
  width: 'Columns',
  height: 'Rows',
  k: 'In a row to win',
  players: 'Players',
};

const boardFields = (setup: Setup, change: Change): Field[] =>
  dimensionsOf(setup).map(({ name, value, choices }) =>
    choice({ label: LABELS[name] }, choices, value, (next) =>
      change(withDimension(setup, name, next)),
    ),
  );

function ruleFields(setup: Setup, change: Change): Field[] {
  const { game } = newGame(setup.game);
  return ruleOptionsOf(game).map(({ name, label, choices, chosen, help }) =>
    choice(
      { label, help },
      choices,
      chosen,
      ({ value }) => change(withRule(setup, name, value)),
      (option) => option.label,
    ),
  );
}

/** The size of the board and the rules. */
export const gameFields = (setup: Setup, change: Change): Field[] => [
  ...boardFields(setup, change),
  ...ruleFields(setup, change),
];

function startFields(setup: Setup, change: Change): Field[] {
  const shortStart = shortStartOf(newGame(setup.game).game);
  if (shortStart === null) return [];
  const start = choice(
    { label: 'Start from', help: 'A random position near the end makes a short, sharp game.' },
    [null, shortStart],
    setup.empty,
    (empty) => change({ ...setup, empty }),
    (empty) => (empty === null ? 'an empty board' : plural(empty, 'open square')),
  );
  return [start];
}

function playerFields(setup: Setup, theme: Theme, change: Change): Field[] {
  const problems = setupProblems(setup);
  const { game } = newGame(setup.game);
  const choices = [HUMAN, ...LEVELS];
  const markers = fillMarkers(setup.players.map(({ marker }) => marker.trim()));
  return setup.players.flatMap((player, at): Field[] => {
    const set = (changes: Partial<PlayerSetup>): void =>
      change({ ...setup, players: setup.players.with(at, { ...player, ...changes }) });
    const text = (
      field: 'name' | 'marker',
      label: string,
      placeholder: string,
      help: string,
    ): Field => ({
      ...{ kind: 'text', label, placeholder, help, value: player[field] },
      problem: problems.find((each) => each.field === field && each.player === at)?.message,
      set: (value) => set({ [field]: value }),
    });
    const unnamed = isHuman(player) ? `Player ${at + 1}` : 'picks its own';
    return [
      { kind: 'heading', label: paint(`Player ${at + 1}`, theme.player(COLOURS[at]!)) },
      ...seatFields({ label: 'Played by', game, spec: player.spec, choices }, (spec) =>
        set({ spec }),
      ),
      text('name', 'Name', unnamed, 'Any name with a letter in it.'),
      text('marker', 'Marker', markers[at]!, 'One character: a letter, a symbol or an emoji.'),
    ];
  });
}

export const winsField = (setup: Setup, change: Change): Field =>
  choice(
    { label: 'Play', help: 'A match goes on until a player has this many wins.' },
    [null, ...range(1, 10), 15, 20, 25],
    setup.wins,
    (value) => change({ ...setup, wins: value }),
    (value) => (value === null ? 'single games' : `to ${plural(value, 'win')}`),
  );

export const ratedField = (rated: boolean, set: (rated: boolean) => void): Field =>
  choice(
    { label: 'Rated', help: 'A rated game moves your rating, and has no takeback.' },
    [false, true],
    rated,
    set,
    (value) => (value ? 'yes' : 'no'),
  );

/** The arrows go round the `usual` clocks, and any other can be typed. */
export function clockField(
  setup: Setup,
  usual: readonly string[],
  problems: readonly SetupProblem[],
  change: Change,
): Field {
  const value = setup.clock ?? '';
  const set = (text: string): void => change({ ...setup, clock: text.trim() || null });
  return {
    ...{ kind: 'text', label: 'Clock', placeholder: 'none', value, set },
    help: '3+2 gives each player three minutes, and two more seconds for each turn.',
    problem: problems.find(({ field }) => field === 'clock')?.message,
    turn: (steps) => set(turned(['', ...usual], value, steps)),
  };
}

function matchFields(setup: Setup, change: Change): Field[] {
  const { players, starter } = setup;
  return [
    choice<Setup['starter']>(
      { label: 'Who starts', help: 'After the first round, the players take it in turns.' },
      [...players.keys(), 'random'],
      starter,
      (value) => change({ ...setup, starter: value }),
      (at) => (at === 'random' ? 'anyone, at random' : players[at]!.name || `Player ${at + 1}`),
    ),
    winsField(setup, change),
    clockField(setup, USUAL_CLOCKS, setupProblems(setup), change),
  ];
}

export const heading = (label: string, theme: Theme): Field => ({
  kind: 'heading',
  label: paint(label, theme.muted),
});

/** Every choice of the New Game form. */
export const setupFields = (setup: Setup, theme: Theme, change: Change): Field[] => [
  heading('Rules', theme),
  ...gameFields(setup, change),
  ...startFields(setup, change),
  ...playerFields(setup, theme, change),
  heading('Match', theme),
  ...matchFields(setup, change),
];
