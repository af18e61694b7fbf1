// The forms that say what is to be played: a challenge, and a tournament.
import {
  capitalised,
  LEVELS,
  NAMED_GAMES,
  quickSetup,
  range,
  setupProblems,
} from '@inarow/session';
import { SLOW_CLOCKS, USUAL_CLOCKS, type Setup } from '@inarow/session';
import { MOST_ENTRANTS, specTitle, type Terms } from '@inarow/session/club';
import { useState, type ReactNode } from 'react';
import { UNNAMED_TOURNAMENT } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { useApp } from '../../ui/app-context.js';
import { choice, Form, type Field } from '../../ui/form.js';
import { useTerminal } from '../../ui/terminal.js';
import { useStore } from '../../ui/use-store.js';
import { Connecting } from '../online/connecting.js';
import { clockField, heading, ratedField } from '../setup/fields.js';
import { KeepForm } from './account-forms.js';
import { useRequest } from './hooks.js';

/** They start as the lobby's own choices. */
function useTerms(): { terms: Terms; fields: Field[]; isSound: boolean } {
  const { sought, stakes } = useApp().preferences;
  const [setup, change] = useState<Setup>({ ...quickSetup(sought), clock: '5+3' });
  const [game, setGame] = useState(sought);
  const [rated, setRated] = useState(stakes === 'rated');
  const problems = setupProblems(setup, { isOnline: true });
  const games = NAMED_GAMES.map((preset) => preset.setup.game);
  const fields = [
    choice({ label: 'Game' }, games, game, setGame, specTitle),
    clockField(setup, [...USUAL_CLOCKS, ...SLOW_CLOCKS], problems, change),
    ratedField(rated, setRated),
  ];
  return { terms: { game, clock: setup.clock ?? null, rated }, fields, isSound: !problems.length };
}

interface Props {
  readonly visitor: Visitor;
  /** Without one, the form asks for a name. */
  readonly opponent?: { readonly id: string; readonly name: string };
}

export function ChallengeForm({ visitor, opponent }: Props): ReactNode {
  const { open, back, tell } = useApp();
  const { terms, fields, isSound } = useTerms();
  const [value, set] = useState('');
  const request = useRequest();
  const { club } = visitor;
  function challenge(against: string): void {
    const invitation = { ...terms, against };
    const venue = { server: club.server };
    request(
      () => visitor.asPlayer((who) => club.introduce(who)),
      () =>
        open(<Connecting visitor={visitor} attempt={(to) => to.invite(venue, invitation, {})} />),
    );
  }
  function submit(): void {
    if (!isSound) return;
    if (opponent) return challenge(opponent.id);
    if (!value.trim()) return tell('Type the name of the player first.');
    request(
      () => club.read('find', { name: value.trim() }),
      ({ id }) => challenge(id),
    );
  }
  const name: Field = {
    ...{ kind: 'text', label: 'Player', placeholder: 'their name', value, set },
    help: 'A name that its player has kept. A guest can be challenged from their profile.',
  };
  return (
    <Form
      title="Challenge"
      panelTitle={opponent?.name ?? ''}
      fields={opponent ? fields : [name, ...fields]}
      submit={['challenge', submit]}
      onBack={back}
    />
  );
}

export function TournamentForm({ visitor }: Pick<Props, 'visitor'>): ReactNode {
  const { back } = useApp();
  const { theme } = useTerminal();
  const { terms, fields, isSound } = useTerms();
  const [value, set] = useState('');
  const [size, setSize] = useState(8);
  const [levels, setLevels] = useState<readonly string[]>([]);
  const request = useRequest();
  if (!useStore(visitor.mine).value?.player.isKept)
    return <KeepForm visitor={visitor} why="A tournament needs an owner with a kept name" />;

  const placeholder = UNNAMED_TOURNAMENT;
  function make(): void {
    const plan = { ...terms, size, levels, name: value.trim() || placeholder };
    if (!isSound) return;
    request(
      () => visitor.club.act('makeTournament', plan),
      ({ id }) => (back(), visitor.showTournament(id)),
    );
  }
  const levelField = (level: string): Field =>
    choice(
      { label: capitalised(level), help: 'The server plays for it, and it takes a place.' },
      [false, true],
      levels.includes(level),
      (isIn) => setLevels(isIn ? [...levels, level] : levels.filter((each) => each !== level)),
      (isIn) => (isIn ? 'takes part' : 'no'),
    );
  const help = 'Everyone plays everyone. It starts when it is full, or when you say so.';
  return (
    <Form
      title="New tournament"
      fields={[
        { kind: 'text', label: 'Name', placeholder, value, set, help: 'What the lobby calls it.' },
        ...fields,
        choice({ label: 'Places', help }, range(2, MOST_ENTRANTS), size, setSize),
        heading('The computer', theme),
        ...LEVELS.map(levelField),
      ]}
      submit={['make it', make]}
      onBack={back}
    />
  );
}
