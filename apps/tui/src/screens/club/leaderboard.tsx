import { newGame } from '@inarow/engine';
import { plural } from '@inarow/session';
import { specTitle, type ClubAnswer } from '@inarow/session/club';
import { useState, type ReactNode } from 'react';
import { NO_LEADERS } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { CHOICES } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { turned } from '../../ui/form.js';
import { shortcut } from '../../ui/page.js';
import { Panes, type Pane, type Row } from '../../ui/panes.js';
import { useAnswer } from './hooks.js';

interface Props {
  readonly visitor: Visitor;
  readonly game: string;
}

/** The best at a game, with people and bots apart. */
export function Leaderboard({ visitor, game: first }: Props): ReactNode {
  const { back } = useApp();
  const [game, setGame] = useState(newGame(first).game.spec);
  const { value, problem } = useAnswer(game, () => visitor.club.read('leaderboard', { game }));
  const games = CHOICES.sought.map((each) => newGame(each).game.spec);
  function pane(title: string, leaders?: ClubAnswer<'leaderboard'>['people']): Pane {
    const rows = leaders?.map(({ id, name, rating, games: played }, at): Row => {
      return {
        ...{ id: `${game} ${id}`, label: `${String(at + 1).padStart(2)}  ${name}` },
        ...{ detail: String(Math.round(rating)), isUrgent: id === visitor.me },
        help: `${name} has played ${plural(played, 'rated game')}.`,
        action: ['profile', () => visitor.showProfile(id)],
      };
    });
    return { title, rows: rows?.length === 0 ? [NO_LEADERS] : (rows ?? []) };
  }
  return (
    <Panes
      resetsOn={game}
      title={`Leaderboard: ${specTitle(game)}`}
      panes={[pane('People', value?.people), pane('Bots', value?.bots)]}
      notice={problem ? { text: problem, tone: 'error' } : null}
      bindings={[
        { ...shortcut('g', 'next game', () => setGame(turned(games, game, 1))), repeats: 'held' },
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
    />
  );
}
