// What goes on at a server, as rows of its lobby.
import { memberText, membersText, ratingText, specTitle, termsText } from '@inarow/session/club';
import { tournamentText, waitText, type Lobby, type Mine } from '@inarow/session/club';
import { versus } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { shortcut } from '../../ui/page.js';
import type { Row } from '../../ui/panes.js';

type OwnMatch = Mine['matches'][number];

export const waitsForUser = ({ waitsFor }: OwnMatch): boolean => waitsFor.startsWith('your');

const section = (heading: string, rows: readonly (Row | string)[]): (Row | string)[] =>
  rows.length > 0 ? ['', heading, ...rows] : [];

function ownRow(match: OwnMatch, visitor: Visitor, withdraw: (id: string) => void): Row {
  const { id, opponents, waitsFor } = match;
  const who = membersText(opponents) || 'An invitation';
  const isChallenge = waitsFor === 'your-answer';
  const label = `${who}: ${isChallenge ? termsText(match) : specTitle(match.game)}`;
  const [opponent] = opponents;
  return {
    // A challenge that has become a game is another thing to choose.
    ...{ id: `own ${id} ${isChallenge}`, label, isUrgent: waitsForUser(match) },
    detail: waitText(match),
    help: `${who}: ${termsText(match)}.`,
    action: [isChallenge ? 'accept' : 'open', () => visitor.open(id)],
    bindings: [
      isChallenge && shortcut('x', 'decline', () => withdraw(id)),
      waitsFor === 'players' && shortcut('x', 'withdraw', () => withdraw(id)),
      opponent && shortcut('i', 'profile', () => visitor.showProfile(opponent.id)),
    ],
  };
}

function seekRow({ player, rating, ...terms }: Lobby['seeks'][number], visitor: Visitor): Row {
  const [label, detail] = [`${memberText(player)} ${ratingText(rating)}`, termsText(terms)];
  return {
    ...{ id: `seek ${player.id} ${JSON.stringify(terms)}`, label, detail },
    help: `${label}: ${detail}.`,
    action: ['play', () => visitor.seek(terms, player.id)],
    bindings: [shortcut('i', 'profile', () => visitor.showProfile(player.id))],
  };
}

export function lobbyRows(
  { seeks, live, tournaments }: Lobby,
  mine: Mine | null,
  visitor: Visitor,
  withdraw: (id: string) => void,
): (Row | string)[] {
  const own = mine?.matches ?? [];
  const unwanted = [mine?.player, ...(mine?.blocked ?? [])].map((player) => player?.id);
  const seeking = seeks.filter(({ player }) => !unwanted.includes(player.id));
  const held = tournaments.map((each): Row => {
    const { id, name: label } = each;
    return {
      ...{ id: `tournament ${id}`, label, detail: tournamentText(each) },
      help: `${termsText(each)}.`,
      action: ['open', () => visitor.showTournament(id)],
    };
  });
  const others = live.filter(({ id }) => !own.some((match) => match.id === id));
  const played = others.map((game): Row => {
    const [label, detail] = [versus(game.seats), termsText(game)];
    const action = ['watch', () => visitor.open(game.id)] as const;
    return { id: `live ${game.id}`, label, detail, help: `${label}: ${detail}.`, action };
  });
  const nobody = seeking.length === 0 ? ['  Nobody else just now.'] : [];
  return [
    ...section(
      'Your games',
      own.map((match) => ownRow(match, visitor, withdraw)),
    ),
    ...section('Looking for a game', [...seeking.map((seek) => seekRow(seek, visitor)), ...nobody]),
    ...section('Tournaments', held),
    ...section('Live', played),
  ].slice(1);
}
