import { capitalised, isOpen, offerIn, plural } from '@inarow/session';
import { gameDue, gameResultText, memberText, pointsText, termsText } from '@inarow/session/club';
import { tournamentOffers, tournamentText, tournamentLink } from '@inarow/session/club';
import type { Tournament, TournamentAction } from '@inarow/session/club';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { pairingText, versus } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { paint } from '../../draw/style.js';
import { cut, wrap } from '../../draw/text.js';
import { reachText } from '../../online/standing.js';
import { useApp } from '../../ui/app-context.js';
import { offerKey } from '../../ui/offers.js';
import { shortcut, useBody, type Binding } from '../../ui/page.js';
import { Panes, type Row } from '../../ui/panes.js';
import { Pending } from '../../ui/pending.js';
import { useTerminal } from '../../ui/terminal.js';
import { useStore } from '../../ui/use-store.js';
import { copyLink } from '../online/waiting.js';
import { saveRecords, useRequest } from './hooks.js';

const MOST_LINK_LINES = 2;

const tableRows = ({ table, status }: Tournament, visitor: Visitor): Row[] =>
  table.map((row) => ({
    id: row.id,
    label: `${status === 'waiting' ? '' : `${String(row.rank).padStart(2)}  `}${memberText(row)}`,
    detail: status === 'waiting' ? '' : `${pointsText(row.points)} / ${row.games}`,
    isUrgent: row.id === visitor.me,
    help: `${pointsText(row.points)} from ${plural(row.games, 'game')}; tie-break ${row.tiebreak}.`,
    action: ['profile', () => visitor.showProfile(row.id)],
  }));

/** The latest round comes first. */
function gameRows({ games }: Tournament, visitor: Visitor): (Row | string)[] {
  return games
    .toSorted((a, b) => b.round - a.round)
    .flatMap((game, at, all) => {
      const { id, round, seats } = game;
      const action = ['open', () => visitor.open(id)] as const;
      const row = { id, label: versus(seats), detail: gameResultText(game), action };
      const heading = all[at - 1]?.round === round ? [] : [`Round ${round}`];
      return [...heading, { ...row, help: pairingText(game) }];
    });
}

/** What the user can expect next. */
function outlook(tournament: Tournament, me: string | null, mayEnter: boolean): string {
  const { status, table, owner } = tournament;
  if (mayEnter) return 'Press j to take part.';
  if (!table.some(({ id }) => id === me) || gameDue(tournament, me)) return '';
  const stay = 'Keep inarow open, and you are taken to each game.';
  if (status === 'waiting') return `It starts when full, or when ${owner.name} says. ${stay}`;
  return status === 'playing' ? stay : '';
}

interface Props {
  readonly visitor: Visitor;
  readonly id: string;
  /** Whether the user has come to enter it. */
  readonly enters: boolean;
}

/** A tournament's link, its table and its games, as they change. */
export function TournamentScreen({ visitor, id, enters }: Props): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const { club } = visitor;
  const { value: tournament, problem } = useStore(useState(() => visitor.tournament(id))[0]);
  const mine = useStore(visitor.mine);
  const request = useRequest();
  const isKnown = tournament !== null && (mine.value ?? mine.problem) !== null;
  const offers = isKnown ? tournamentOffers(tournament, visitor.me) : null;
  const mayEnter = offers !== null && isOpen(offers, 'enter');
  const take = (action: TournamentAction) => (): void =>
    request(() =>
      visitor.asPlayer((who) =>
        club.act(action, { id }, { ...who, isBot: action === 'enter' ? false : undefined }),
      ),
    );
  const isToEnter = useRef(enters);
  useEffect(() => {
    if (mayEnter && isToEnter.current) take('enter')();
    if (isKnown) isToEnter.current = false;
  });
  if (!tournament || !offers) return <Pending title="Tournament" problem={problem?.message} />;

  const link = tournamentLink(club.server, tournament);
  const key = (action: TournamentAction, name: string, hint: string): Binding | null => {
    const binding = offerKey(app, offerIn(offers, action), name, take(action));
    return binding?.hint ? { ...binding, hint: [name, hint] } : binding;
  };
  const exportGames = (): void =>
    request(
      () => club.read('tournamentRecords', { id }),
      ({ text }) => saveRecords(app, 'tournament', text),
    );
  const isWaiting = tournament.status === 'waiting';
  const standing = `${tournamentText(tournament)}. ${termsText(tournament)}.`;
  const linkLines = wrap(link, body.width - 2).slice(0, isWaiting ? MOST_LINK_LINES : 0);
  const next = outlook(tournament, visitor.me, mayEnter);
  const trouble = problem && ({ text: capitalised(problem.message), tone: 'error' } as const);
  const games = gameRows(tournament, visitor);
  return (
    <Panes
      title={cut(tournament.name, body.width - 30)}
      corner={`by ${tournament.owner.name}`}
      top={[
        ` ${cut(standing, body.width - 2)}`,
        ...linkLines.map((line) => ` ${paint(line, theme.key)}`),
      ]}
      panes={[
        { title: 'Table', rows: tableRows(tournament, visitor) },
        {
          title: 'Games',
          rows: isWaiting
            ? ['Send the link to the players.', ...wrap(reachText(link, false), 32)]
            : games,
        },
      ]}
      notice={trouble ?? (next ? { text: next, tone: 'accent' } : null)}
      bindings={[
        key('enter', 'j', 'take part'),
        key('leave', 'w', 'withdraw'),
        key('start', 's', 'start'),
        key('cancel', 'x', 'cancel'),
        shortcut('c', 'copy link', () => copyLink(app, link)),
        !isWaiting && shortcut('e', 'export', exportGames),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: app.back },
      ]}
    />
  );
}
