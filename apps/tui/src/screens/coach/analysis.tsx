import { gameTitle, offerIn, playerToMove } from '@inarow/session';
import { toneOf, type Explorer, type ExplorerState } from '@inarow/session/coach';
import type { ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { spread, widthOf } from '../../draw/text.js';
import { reasonIn } from '../../play/words.js';
import { useApp } from '../../ui/app-context.js';
import { cardText, Column } from '../../ui/column.js';
import { useTerminal } from '../../ui/terminal.js';
import { offerKey } from '../../ui/offers.js';
import { Page, useBody } from '../../ui/page.js';
import { useMoveEntry } from '../../ui/use-move-entry.js';
import { useOwnStore } from '../../ui/use-store.js';
import { statusIn, statusWith, useSpinner } from '../game/status.js';
import { StudyBoard } from '../game/study-board.js';
import { chanceBar } from './charts.js';

const MOVES_OF_THE_LINE = 9;

function Findings({ state, ...size }: Size & { readonly state: ExplorerState }): ReactNode {
  const { theme } = useTerminal();
  const { round, chances, text, bestLine, ratings, searching } = state;
  const spinner = useSpinner(searching, theme);
  const { width } = size;
  const bar = chanceBar(chances, round.seats, width - 4, theme).map((line) => ` ${line}`);
  const line = bestLine.slice(0, MOVES_OF_THE_LINE).join(' ');
  const rated = ({ width: inside, height }: Size): string[] =>
    ratings.slice(0, height).map((rating) => {
      const { move, text, sign } = rating;
      const shown = move.length + text.length + 3 <= inside ? text : sign;
      return spread(` ${move}`, `${paint(shown, theme.tone[toneOf(rating)])} `, inside);
    });
  return (
    <Column
      {...size}
      cards={[
        {
          title: searching ? `Chances ${spinner}` : 'Chances',
          lines: [...bar, ...cardText(text, width, theme.strong)],
        },
        line && { title: 'Best line', lines: cardText(line, width) },
      ]}
      last={(inside) => ({ title: 'Best moves', lines: rated(inside) })}
    />
  );
}

/** Every move rated on the board. Moves made here are only tried, for any seat. */
export function Analysis({ explorer }: { readonly explorer: Explorer }): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const { width } = useBody();
  const state = useOwnStore(explorer);
  const { round, position, tried, marks, offers } = state;
  const acceptsMove = !position.outcome;
  const entry = useMoveEntry({
    position,
    acceptsMove,
    take: (text) => reasonIn(explorer.play(text)),
  });
  const news = tried.length > 0 ? `Tried: ${tried.join(' ')}` : 'Moves here are only tried';
  const mover = playerToMove(round);
  const who = mover ? paint(` ${mover.marker}`, theme.player(mover.colour)) : '';
  const status = `${who} ${statusIn(round, width - 2 - widthOf(who + entry.prompt))}${entry.prompt}`;
  const shortcuts = [
    offerKey(app, offerIn(offers, 'back'), 'u', () => explorer.back(), { repeats: 'held' }),
    offerKey(app, offerIn(offers, 'forward'), 'y', () => explorer.forward(), { repeats: 'held' }),
    offerKey(app, offerIn(offers, 'reset'), 'z', () => explorer.reset()),
    offerKey(app, offerIn(offers, 'keep'), 'x', () => explorer.keep(), { minor: true }),
    { keys: ['escape', 'v'], hint: ['esc', 'close'] as const, run: app.back },
  ];

  return (
    <Page
      title="Analysis"
      status={statusWith(status, news, width, theme.muted)}
      notice={entry.refusal ? { text: entry.refusal, tone: 'error' } : null}
      bindings={[
        ...(acceptsMove ? entry.keys : []),
        ...(entry.isTyping && acceptsMove ? [] : shortcuts),
      ]}
      onOther={(event) => acceptsMove && entry.type(event)}
    >
      <StudyBoard
        title={gameTitle(position.game)}
        round={round}
        notes={marks}
        // Beside ratings, the numbers of squares would be taken for more of them.
        labels="coordinates"
        entry={acceptsMove ? entry : undefined}
        side={(size) => <Findings state={state} {...size} />}
      />
    </Page>
  );
}
