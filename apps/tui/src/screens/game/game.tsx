import {
  absenceText,
  gameTitle,
  isSeries,
  offerIn,
  rulesInForce,
  rulesOf,
  spectatorsText,
  type MatchHost,
  type MatchState,
} from '@inarow/session';
import { analyseGame, type Coach } from '@inarow/session/coach';
import { useContext, useEffect, useState, type ReactNode } from 'react';
import { obey, QUIT_WORDS } from '../../play/words.js';
import { labelsSetting } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { BoardPanel } from '../../ui/board-panel.js';
import { ActiveContext, useTerminal } from '../../ui/terminal.js';
import { perform } from '../../ui/offers.js';
import { Page, useBody, type Notice } from '../../ui/page.js';
import { useMoveEntry } from '../../ui/use-move-entry.js';
import { useOwnStore, useStore } from '../../ui/use-store.js';
import { Analysis } from '../coach/analysis.js';
import { Help } from '../help/help.js';
import type { WayOut } from '../online/ways-out.js';
import { gameKeys } from './game-keys.js';
import { GameMenu } from './game-menu.js';
import { layOutBoard } from './layout.js';
import { LiveHeader } from './live-header.js';
import { MatchEnd } from './match-end.js';
import { Sidebar } from './sidebar.js';
import { statusLine, useSpinner } from './status.js';
import { useRatingNews } from './use-rating-news.js';

interface Props {
  readonly host: MatchHost;
  readonly coach: Coach;
  /** Show the minimax tree. */
  readonly debug: boolean;
  readonly ways?: readonly WayOut[];
}

/** In an online match: who the user is, and who else looks on. */
function roleIn({ online, players }: MatchState): string[] {
  if (!online) return [];
  const { player, spectators } = online;
  const role = player === null ? 'You are watching' : `You are ${players[player]!.marker}`;
  return spectators > (player === null ? 1 : 0) ? [role, spectatorsText(online)] : [role];
}

export function Game({ host, coach, debug, ways = [] }: Props): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const state = useStore(host);
  const advice = useOwnStore(coach);
  const { match, round, position, phase, watching, acceptsMove, online } = state;
  const { game } = position;
  const openHelp = (): void => app.open(<Help game={rulesOf(game)?.id} />);

  function take(text: string): Promise<string | null> | null {
    const word = text.trim().toLowerCase();
    if (QUIT_WORDS.includes(word)) app.quit();
    else if (word === 'help') openHelp();
    else if (word === 'hint') perform(app, offerIn(advice.offers, 'hint'), () => coach.hint());
    // The u of "undo" has already done its work.
    else if (word !== 'ndo') return send(text);
    return null;
  }
  async function send(text: string): Promise<string | null> {
    const sent = obey(host, text);
    const wasShown = host.state.online?.isPending && host.state.position !== position;
    const reason = await sent;
    if (reason === null || !wasShown) return reason;
    app.tell(`Your move was taken back: ${reason}`);
    return null;
  }
  const entry = useMoveEntry({ position, acceptsMove, hinted: advice.hint?.move, take });
  const active = useContext(ActiveContext);
  const spinner = useSpinner(state.thinking && active, theme);
  const [opening] = useState(position);
  const showsThreats = app.preferences.threats === 'on';
  useEffect(() => coach.showThreats(showsThreats), [coach, showsThreats]);
  const isTimed = round.clock !== null;
  useEffect(() => {
    if (isTimed) void host.send({ type: active ? 'back' : 'away' });
  }, [host, isTimed, active]);
  const news = useRatingNews(state);
  if (!active) return null;

  const takesMoves = phase === 'playing' && !watching;
  const cursor = takesMoves ? entry.cursor : null;
  const labels = app.preferences[labelsSetting(game)];
  const look = { sides: round.seats, cursor, labels, notes: advice.marks, theme };
  const { side, drawing, caption, notation } = layOutBoard(round, body, {
    ...look,
    hasTree: debug,
  });
  const isMatch = isSeries(match);
  const title = [
    gameTitle(game),
    isMatch && `Round ${match.rounds.length}`,
    online?.isRated && 'Rated',
    app.online.isSeeking && 'Still looking for an opponent',
    ...roleIn(state),
    ...rulesInForce(game),
  ];

  function notice(): Notice | null {
    const problem = entry.refusal ? notation.refusal(entry.refusal) : state.failure;
    if (problem) return { text: problem, tone: 'error' };
    if (entry.isTyping) return null;
    if (online?.connection === 'reconnecting') return { text: online.text, tone: 'error' };
    if (side === 0 && online?.text && phase === 'playing')
      return { text: online.text, tone: 'accent' };
    if (side === 0 && advice.hint) return { text: notation.say(advice.hint.text), tone: 'accent' };
    const absence = position === opening && round.seats.map(absenceText).join(' ').trim();
    return absence ? { text: absence, tone: 'error' } : null;
  }

  return (
    <Page
      header={<LiveHeader state={state} showsScore={side === 0 && isMatch} />}
      status={statusLine(state, { entry: entry.prompt, spinner, notation }, body.width, theme)}
      notice={notice()}
      ignoresTrailing
      bindings={gameKeys({
        ...{ app, host, state, coach, advice, entry, debug, ways, openHelp },
        openMenu: () => app.open(<GameMenu host={host} ways={ways} />),
        openAnalysis: () => app.open(<Analysis explorer={analyseGame(coach)} />),
        showMatchEnd: () => app.open(<MatchEnd host={host} />),
      })}
      onOther={(event) => takesMoves && entry.type(event)}
    >
      <BoardPanel
        title={title.filter(Boolean).join(' · ')}
        width={body.width - side}
        height={body.height}
        drawing={drawing}
        focus={cursor ?? position.lastMove}
        caption={side === 0 && news ? () => news : caption}
        onPoint={(move, pointer) => takesMoves && entry.point(move, pointer)}
      />
      {side > 0 && (
        <Sidebar
          state={state}
          advice={advice}
          news={news}
          notation={notation}
          debug={debug}
          width={side}
          height={body.height}
        />
      )}
    </Page>
  );
}
