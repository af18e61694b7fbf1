import { absenceText, gameTitle, rulesInForce, type Session } from '@inarow/session';
import { useContext, useState, useSyncExternalStore, type ReactNode } from 'react';
import { viewOf } from '../../boards/views.js';
import { labelsSetting } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { BoardPanel } from '../../ui/board-panel.js';
import { ActiveContext, useHost } from '../../ui/host.js';
import { Page, useBody } from '../../ui/page.js';
import { Help } from '../help/help.js';
import { gameKeys } from './game-keys.js';
import { GameMenu } from './game-menu.js';
import { header } from './header.js';
import { boardRoom, sideWidth } from './layout.js';
import { MatchEnd } from './match-end.js';
import { Sidebar } from './sidebar.js';
import { statusLine, useSpinner } from './status.js';
import { useMoveEntry } from './use-move-entry.js';

interface Props {
  readonly session: Session;
  /** Show the minimax tree. */
  readonly debug: boolean;
}

export function Game({ session, debug }: Props): ReactNode {
  const app = useApp();
  const { theme } = useHost();
  const body = useBody();
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  const entry = useMoveEntry(session, state);
  const active = useContext(ActiveContext);
  const spinner = useSpinner(state.thinking && active, theme);
  const [opening] = useState(state);
  if (!active) return null;

  const { match, round, position, phase, watching } = state;
  const { game } = position;
  const view = viewOf(game);
  const { cursor, typed } = entry;
  const labels = app.preferences[labelsSetting(position.game)];
  const scene = { position, sides: round.seats, cursor, labels, theme };
  const side = sideWidth(scene, body, debug);
  const isMatch = match.wins !== null || match.rounds.length > 1;
  const title = [gameTitle(game), isMatch && `Round ${match.rounds.length}`, ...rulesInForce(game)];
  const absence = state === opening && !typed ? round.seats.map(absenceText).join(' ').trim() : '';
  const problem = entry.refusal ?? state.failure ?? absence;
  const takesMoves = phase === 'playing' && !watching;

  return (
    <Page
      header={header(
        match,
        round,
        body.width,
        theme,
        side === 0 && isMatch ? state.score.wins : undefined,
      )}
      status={statusLine(state, { typed, spinner }, body.width, theme)}
      notice={problem ? { text: problem, tone: 'error' } : null}
      ignoresTrailing
      bindings={gameKeys({
        ...{ app, session, state, entry, debug },
        openMenu: () => app.open(<GameMenu session={session} />),
        openHelp: () => app.open(<Help game={game.name} />),
        showMatchEnd: () => app.open(<MatchEnd session={session} />),
      })}
      onOther={(event) => takesMoves && entry.type(event)}
    >
      <BoardPanel
        title={title.filter(Boolean).join(' · ')}
        width={body.width - side}
        height={body.height}
        drawing={view.draw(scene, boardRoom(body, side))}
        focus={cursor ?? position.lastMove}
        caption={view.caption?.(scene)}
        onPoint={(move, pointer) => takesMoves && entry.point(move, pointer)}
      />
      {side > 0 && <Sidebar state={state} debug={debug} width={side} height={body.height} />}
    </Page>
  );
}
