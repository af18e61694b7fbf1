import {
  gameSummary,
  offerIn,
  phaseText,
  presenceText,
  spectatorsText,
  takeOffer,
  targetText,
  timeControlText,
  type MatchState,
} from '@inarow/session';
import { isLoopback } from '@inarow/session/online';
import type { RemoteHost } from '@inarow/session/remote';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { paint, type Style } from '../../draw/style.js';
import { cut, spread, widthOf, wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { reachText } from '../../online/standing.js';
import { qrLines } from '../../serve/qr-code.js';
import { useApp, type App } from '../../ui/app-context.js';
import { Lines } from '../../ui/lines.js';
import { offerKey } from '../../ui/offers.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Scroller } from '../../ui/scroller.js';
import { useTerminal } from '../../ui/terminal.js';
import { useStore } from '../../ui/use-store.js';
import { Help } from '../help/help.js';
import { NameForm } from './join.js';

const NARROWEST_PANEL = 30;
const MOST_LINK_LINES = 4;
/** No window has room for the code of a longer link. */
const LONGEST_CODED = 300;
const BLACK_ON_WHITE: Style = { fg: 16, bg: 231 };

export function copyLink({ online, tell }: App, link: string): void {
  online.copy(link);
  tell('Copied, if your terminal allows it. If not, hold Shift and select the link.');
}

function seatLines({ round, online }: MatchState, width: number, theme: Theme): string[] {
  return round.seats.map((player) => {
    const isOpen = online!.presence[player.index] === 'open';
    const presence = presenceText(player, online!);
    const who = cut(
      `${player.marker} ${isOpen ? (online!.invited ?? '…') : player.name}`,
      width - widthOf(presence) - 2,
    );
    return spread(paint(who, theme.player(player.colour)), paint(presence, theme.muted), width);
  });
}

function hostingText(link: string, isHosting: boolean): string {
  const reach = reachText(link, isHosting);
  if (!isHosting) return reach;
  const advice = isLoopback(link) ? ' For others, invite on the local network or on a server.' : '';
  return `${reach}${advice} The game runs in this program, so leave it open.`;
}

interface Props {
  readonly host: RemoteHost;
  /** For a match that was opened from a lobby. */
  readonly toLobby: (() => void) | undefined;
}

/** The link to send, and who has come so far. */
export function Waiting({ host, toLobby }: Props): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const state = useStore(host);
  const { match, round, position, phase, offers } = state;
  const online = state.online!;
  const { link, text, isUrgent, spectators } = online;
  // A challenge reaches its player without a link.
  const isLive = phase === 'waiting' && online.invited === null;

  // The link stands outside the panel, so that selecting it takes no border along.
  const linkLines = isLive ? wrap(link, body.width - 2).slice(0, MOST_LINK_LINES) : [];
  const top = isLive ? ['', ...linkLines.map((line) => ` ${paint(line, theme.key)}`)] : [];
  const height = body.height - top.length;
  const isScannable = isLive && !theme.ascii && !isLoopback(link) && link.length <= LONGEST_CODED;
  const code = isScannable ? qrLines(link) : [];
  const codeWidth = (code[0]?.length ?? 0) + 2;
  const hasCode = isScannable && code.length <= height && body.width - codeWidth >= NARROWEST_PANEL;
  const width = hasCode ? body.width - codeWidth : body.width;
  const inside = Math.min(60, width - 4);

  const clock = round.clock && `Clock: ${timeControlText(round.clock.control)}`;
  const terms = [gameSummary(position.game), targetText(match), clock, online.isRated && 'Rated']
    .filter(Boolean)
    .join('. ');
  const hosting = isLive ? hostingText(link, app.online.isHosting(link)) : '';
  const lines = [
    ...wrap(`${terms}.`, inside),
    '',
    ...seatLines(state, Math.min(36, inside), theme),
    ...(spectators > 0 ? [paint(spectatorsText(online), theme.muted)] : []),
    ...(hosting ? ['', ...wrap(hosting, inside).map((line) => paint(line, theme.muted))] : []),
  ];
  const codeStyle = theme.accent.fg === undefined ? {} : BLACK_ON_WHITE;

  return (
    <Page
      title={phaseText(state)}
      notice={{ text, tone: isUrgent ? 'error' : 'accent' }}
      bindings={[
        offerKey(app, offerIn(offers, 'join'), 'enter', () => app.open(<NameForm host={host} />)),
        isLive && shortcut('c', 'copy link', () => copyLink(app, link)),
        offerKey(app, offerIn(offers, 'abort'), 'x', () => takeOffer(host, 'abort', state)),
        { keys: ['escape'], hint: ['esc', toLobby ? 'lobby' : 'home'], run: toLobby ?? app.home },
        shortcut('?', 'help', () => app.open(<Help game={position.game.name} />)),
        shortcut('q', 'quit', app.quit, true),
      ]}
    >
      <Box flexDirection="column">
        {isLive && <Lines>{top}</Lines>}
        <Box columnGap={1} alignItems="center">
          <Scroller title="" lines={lines.map((line) => ` ${line}`)} {...{ width, height }} />
          {hasCode && <Lines>{code.map((line) => paint(line, codeStyle))}</Lines>}
        </Box>
      </Box>
    </Page>
  );
}
