import { readMatches } from '@inarow/session';
import { playedText, specTitle, termsText, type PlayedGame } from '@inarow/session/club';
import { useState, type ReactNode } from 'react';
import { changeIn, dayOf, playerText, ratedText } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { paint } from '../../draw/style.js';
import { cut } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { Question } from '../../ui/offers.js';
import { shortcut, useBody } from '../../ui/page.js';
import { Panes, type Row } from '../../ui/panes.js';
import { Pending } from '../../ui/pending.js';
import { useTerminal } from '../../ui/terminal.js';
import { useStore } from '../../ui/use-store.js';
import { Replay } from '../history/replay.js';
import { ratingGraph } from '../progress/rating-graph.js';
import { useAnswer, useRequest } from './hooks.js';
import { ChallengeForm } from './terms-forms.js';

const GRAPH_HEIGHT = 6;
/** A lower window keeps its room for the games. */
const LEAST_HEIGHT = 16;
/** A narrower window shows a game's terms only while it is selected. */
const LEAST_WIDTH = 70;

interface Props {
  readonly visitor: Visitor;
  readonly id: string;
}

/** A player's ratings with their graphs, and their games page by page. */
export function ProfileScreen({ visitor, id }: Props): ReactNode {
  const { open, back, tell, store } = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const { club } = visitor;
  const mine = useStore(visitor.mine).value;
  const request = useRequest();
  /** Where each page after the first begins, up to the one on show. */
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const [turns, setTurns] = useState(0);
  const before = cursors.at(-1);
  const { value: player, problem } = useAnswer(id, () => club.read('profile', { id }));
  const page = useAnswer(before ?? '', () => club.read('games', { id, before }));
  const ratings = Object.entries(player?.ratings ?? {}).sort(([, a], [, b]) => b.games - a.games);
  const [game, rating] = ratings[turns % ratings.length] ?? [];
  const graph = useAnswer(game ?? '', () => (game ? club.read('graph', { id, game }) : null));
  if (!player) return <Pending title="Profile" problem={problem} />;

  function replay(text: string): void {
    const read = readMatches(text, store.environment);
    if (!read.ok) return tell(read.error.message);
    const match = read.value[0]!;
    open(<Replay match={match} round={match.rounds[0]!} />);
  }
  function gameRow(played: PlayedGame): Row {
    const { round } = played;
    const opponent = played.seats.find((seat) => seat.id !== id);
    const read = (): void =>
      request(
        () => club.read('round', { id: played.id, round }),
        ({ text }) => replay(text),
      );
    return {
      id: `${played.id} ${round}`,
      label: `${dayOf(played.date)}  ${changeIn(played).padStart(4)}  ${playedText(played)}`,
      [body.width < LEAST_WIDTH ? 'help' : 'detail']: termsText(played),
      action: ['replay', read],
      bindings: [
        opponent && shortcut('i', 'opponent', () => visitor.showProfile(opponent.id), true),
      ],
    };
  }
  const isOther = id !== mine?.player.id;
  const isBlocked = mine?.blocked.some((member) => member.id === id);
  const change = (action: 'block' | 'unblock') => (): void =>
    request(() => visitor.asPlayer((who) => club.act(action, { id }, who)));
  const question = `Block ${player.name}? They cannot challenge you then, and the lobby will not pair you.`;
  const block = (): void =>
    open(<Question offer={{ label: 'Block', question }} run={change('block')} />);

  const count = ratings.length > 1 ? ` (${(turns % ratings.length) + 1} of ${ratings.length})` : '';
  const summary = rating
    ? `${specTitle(game!)}: ${ratedText(rating)}${count}`
    : 'No rated game yet';
  const size = { width: body.width, height: GRAPH_HEIGHT };
  const hasGraph = rating && body.height >= LEAST_HEIGHT;
  const { games, next } = page.value ?? {};
  const rows = games?.length === 0 ? ['None has been finished yet.'] : (games?.map(gameRow) ?? []);
  const trouble = page.problem ?? graph.problem;
  const held = { repeats: 'held' } as const;
  return (
    <Panes
      resetsOn={before}
      title={cut(playerText(player), body.width - 20)}
      corner={isBlocked ? 'blocked' : ''}
      top={[
        ` ${paint(cut(summary, body.width - 2), theme.strong)}`,
        ...(hasGraph ? ratingGraph(graph.value?.points ?? [], size, theme) : []),
      ]}
      panes={[
        { title: 'Games', footnote: next || before ? `page ${cursors.length + 1}` : '', rows },
      ]}
      notice={trouble ? { text: trouble, tone: 'error' } : null}
      bindings={[
        !!before && { ...shortcut('<', 'newer', () => setCursors(cursors.slice(0, -1))), ...held },
        !!next && { ...shortcut('>', 'older', () => setCursors([...cursors, next])), ...held },
        ratings.length > 1 && { ...shortcut('g', 'rating', () => setTurns(turns + 1)), ...held },
        isOther &&
          shortcut('c', 'challenge', () =>
            open(<ChallengeForm visitor={visitor} opponent={player} />),
          ),
        isOther &&
          shortcut('b', isBlocked ? 'unblock' : 'block', isBlocked ? change('unblock') : block),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
    />
  );
}
