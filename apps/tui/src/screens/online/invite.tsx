import type { Position } from '@inarow/engine';
import {
  BOTS,
  capitalised,
  gamesToPlay,
  gameTitle,
  quickSetup,
  range,
  setupProblems,
  sideText,
  SLOW_CLOCKS,
  USUAL_CLOCKS,
  type Setup,
  sampleOf,
} from '@inarow/session';
import { ME, OPEN, readServerAddress, SEAT_CHOICES } from '@inarow/session/online';
import { useEffect, useState, type ReactNode } from 'react';
import { CHOICES } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { choice, Form, type Field } from '../../ui/form.js';
import { Preview } from '../../ui/preview.js';
import { useTerminal } from '../../ui/terminal.js';
import { clockField, gameFields, heading, ratedField, winsField } from '../setup/fields.js';
import { CUSTOM, pickable } from '../setup/new-game.js';
import { PickGame } from '../setup/pick-game.js';
import { addressField } from './address.js';
import { Connecting } from './connecting.js';
import { nameIn, useNameField } from './name-field.js';

const VENUES = {
  machine: ['this machine', 'Only windows on this machine can join. Change it to invite others.'],
  network: ['the local network', 'inarow runs a server that anyone on your network can reach.'],
  server: ['a server', 'Anyone who can reach that server can join, and you need not stay.'],
} as const;

const SEATS: Readonly<Record<string, readonly [label: string, help: string]>> = {
  [ME]: ['You', 'Seat 1 starts. After the first round, the players take it in turns.'],
  [OPEN]: ['A friend', 'Whoever opens the link takes this seat.'],
};

const FROM_HERE = 'Every round starts from this position, and the players change sides.';

function seatFields(
  seats: readonly string[],
  from: Position | undefined,
  change: (seats: string[]) => void,
): Field[] {
  const helpFor = (seat: string): string | undefined =>
    from && seat === ME
      ? FROM_HERE
      : (SEATS[seat]?.[1] ?? BOTS.find(({ name }) => name === seat)?.description);
  return seats.map((seat, at) =>
    choice(
      { label: from ? sideText(from, at + 1) : `Seat ${at + 1}`, help: helpFor(seat) },
      SEAT_CHOICES,
      seat,
      // The user has one seat at most, so taking another gives the old one to a friend.
      (next) => change(seats.map((old) => (next === ME && old === ME ? OPEN : old)).with(at, next)),
      (value) => SEATS[value]?.[0] ?? capitalised(value),
    ),
  );
}

interface Props {
  readonly initial: Setup;
  /** The position to start from, which also settles the rules. */
  readonly from?: Position;
}

function InviteForm({ initial, from }: Props): ReactNode {
  const { open, back, store, preferences, prefer } = useApp();
  const { theme } = useTerminal();
  const { venue } = preferences;
  const name = useNameField();
  const [setup, change] = useState(initial);
  const [chosen, setSeats] = useState<string[]>([...range(2, from?.turn ?? 1).map(() => OPEN), ME]);
  const [address, setAddress] = useState('');
  const [addressProblem, setAddressProblem] = useState<string>();
  useEffect(
    () => void store.settings.read().then((read) => setAddress(read.preferences.server ?? '')),
    [store],
  );
  const seats = setup.players.map((_, at) => chosen[at] ?? OPEN);
  const [rated, setRated] = useState(false);
  const mayRate =
    !from && venue === 'server' && seats.length === 2 && seats.every((seat) => seat in SEATS);
  const position = from ?? sampleOf(setup.game);
  const problems = setupProblems(setup, { isOnline: true });

  function invite(): void {
    if (name.problem || problems.length > 0) return;
    const server = venue === 'server' ? readServerAddress(address) : null;
    if (server && !server.ok) return setAddressProblem(server.error.message);
    if (server) void store.settings.remember({ preferences: { server: server.value } });
    const where = server ? { server: server.value } : { lan: venue === 'network' };
    const invitation = {
      ...from?.toJSON(),
      game: setup.game,
      seats,
      clock: setup.clock,
      wins: setup.wins,
      rated: mayRate && rated,
    };
    open(
      <Connecting
        attempt={(lobby, code) => lobby.invite(where, invitation, { name: nameIn(name), code })}
      />,
    );
  }
  const typeAddress = (value: string): void => (setAddress(value), setAddressProblem(undefined));
  const fields = [
    name,
    choice(
      { label: 'Play on', help: VENUES[venue][1] },
      CHOICES.venue,
      venue,
      (value) => prefer({ venue: value }),
      (value) => VENUES[value][0],
    ),
    ...(venue === 'server' ? [addressField(address, addressProblem, typeAddress)] : []),
    heading('Match', theme),
    clockField(setup, [...USUAL_CLOCKS, ...SLOW_CLOCKS], problems, change),
    winsField(setup, change),
    ...seatFields(seats, from, setSeats),
    ...(mayRate ? [ratedField(rated, setRated)] : []),
    ...(from ? [] : [heading('Rules', theme), ...gameFields(setup, change)]),
  ];
  return (
    <Form
      title="Invite"
      panelTitle={gameTitle(position.game)}
      fields={fields}
      submit={['get the link', invite]}
      onBack={back}
      aside={(size) => <Preview position={position} {...size} />}
    />
  );
}

/** The form that invites a friend to play from a position. */
export const InviteFrom = ({ position }: { readonly position: Position }): ReactNode => (
  <InviteForm initial={quickSetup(position.game.spec)} from={position} />
);

export function Invite(): ReactNode {
  const { open } = useApp();
  return (
    <PickGame
      title="Invite"
      rows={['Game', ...[...gamesToPlay(), CUSTOM].map(pickable)]}
      action="set up"
      onPick={({ setup }) => open(<InviteForm initial={setup} />)}
    />
  );
}
