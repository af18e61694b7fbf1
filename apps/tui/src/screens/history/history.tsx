import {
  assistText,
  gameTitle,
  hasBegun,
  isHuman,
  playerLabel,
  plural,
  statusText,
  tallyByLevel,
  winnerOf,
  type Match,
  type Round,
} from '@inarow/session';
import { Box } from 'ink';
import { setImmediate } from 'node:timers/promises';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { fitSentence } from '../../draw/names.js';
import { paint } from '../../draw/style.js';
import { cut, pad } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { useApp } from '../../ui/app-context.js';
import { useTerminal } from '../../ui/terminal.js';
import { Lines } from '../../ui/lines.js';
import { List } from '../../ui/list.js';
import { Page, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { reviewKey } from '../coach/review.js';
import { Replay } from './replay.js';
import { useExport } from './use-export.js';

const FIRST_BATCH = 50;

/** The saved matches, newest first. The first are shown while the rest are still being read. */
function useMatches(): { matches: readonly Match[]; complete: boolean } {
  const { library } = useApp();
  const [found, setFound] = useState({ matches: [] as readonly Match[], complete: false });
  useEffect(() => {
    let wanted = true;
    void (async () => {
      const matches: Match[] = [];
      let shown = FIRST_BATCH / 2;
      for await (const match of library.history()) {
        if (matches.push(match) >= 2 * shown) {
          shown = matches.length;
          setFound({ matches: [...matches], complete: false });
        }
        // The storage is synchronous, so keys are read only if this gives way.
        await setImmediate();
        if (!wanted) return;
      }
      setFound({ matches, complete: true });
    })();
    return () => void (wanted = false);
  }, [library]);
  return found;
}

/** In local time, as `2031-05-17 18:05`. */
function dateOf({ date }: Round): string {
  const time = new Date(date ?? NaN);
  if (Number.isNaN(time.getTime())) return '';
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 16).replace('T', ' ') ?? '';
}

function rowOf(round: Round, selected: boolean, width: number, theme: Theme): string {
  const column = (text: string, size: number): string =>
    size > 0 ? pad(cut(text, size - 1), size) : '';
  const [dateWidth, gameWidth, resultWidth] = [width >= 70 ? 18 : 0, 13, width >= 70 ? 18 : 13];
  const castWidth = width - 3 - dateWidth - gameWidth - resultWidth;
  const players = round.seats.map((seat) => ({
    name: isHuman(seat) ? seat.name : playerLabel(seat),
  }));
  const cast = fitSentence(players.map(({ name }) => name).join(', '), players, castWidth - 1);
  const winner = winnerOf(round);
  const outcome = winner && !isHuman(winner) ? `${playerLabel(winner)} wins` : statusText(round);
  const star = round.assists.length > 0 ? ' *' : '';
  const verdict = round.result === null ? 'Unfinished' : outcome;
  const result = fitSentence(verdict, players, resultWidth - 1 - star.length) + star;
  const cells = [
    [selected ? ' ▸ ' : '   ', {}],
    [column(dateOf(round), dateWidth), theme.muted],
    [column(gameTitle(round.position.game), gameWidth), {}],
    [column(cast, castWidth), {}],
    [column(result, resultWidth), winner ? theme.player(winner.colour) : theme.muted],
  ] as const;
  return cells.map(([text, style]) => paint(text, selected ? theme.selected : style)).join('');
}

/** A column for each level, as many as fit. */
function tallyLines(matches: readonly Match[], width: number, theme: Theme): string[] {
  const size = width >= 60 ? 11 : 7;
  const tallies = tallyByLevel(matches).slice(0, Math.floor((width - 9) / size));
  const line = (label: string, cells: readonly (string | number)[]): string =>
    paint(`   ${label.padEnd(6)}`, theme.muted) +
    cells.map((cell) => cut(String(cell), size - 1).padStart(size)).join('');
  return [
    paint(
      line(
        '',
        tallies.map(({ level }) => playerLabel({ spec: level })),
      ),
      theme.strong,
    ),
    line(
      'Won',
      tallies.map(({ wins }) => wins),
    ),
    line(
      'Drawn',
      tallies.map(({ draws }) => draws),
    ),
    line(
      'Lost',
      tallies.map(({ losses }) => losses),
    ),
  ];
}

export function History(): ReactNode {
  const app = useApp();
  const { open, back } = app;
  const { theme } = useTerminal();
  const { width, height } = useBody();
  const { matches, complete } = useMatches();
  const [selected, select] = useState(0);
  const games = useMemo(
    () =>
      matches.flatMap((match) =>
        match.rounds
          .filter(hasBegun)
          .toReversed()
          .map((round) => ({ match, round })),
      ),
    [matches],
  );
  const tally = useMemo(() => tallyLines(matches, width - 2, theme), [matches, width, theme]);
  const current = games[selected];
  const { notice, exportKey } = useExport(current?.match);
  const replay = (index: number): void => open(<Replay {...games[index]!} />);
  const listHeight = height - tally.length - 2;
  const assisted = current && assistText(current.round);

  return (
    <Page
      title="History"
      notice={
        notice ?? {
          text: assisted ? `* ${assisted}.` : '',
          tone: 'muted',
        }
      }
      bindings={[
        current && { keys: [], hint: ['↑↓', 'select'], minor: true },
        current && { keys: ['enter'], hint: ['enter', 'replay'], run: () => replay(selected) },
        current && reviewKey(app, current.round),
        exportKey,
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
    >
      <Box flexDirection="column">
        <Panel title="Against the computer" width={width} height={tally.length + 2}>
          <Lines>{tally}</Lines>
        </Panel>
        <Panel
          title="Games"
          footnote={complete ? plural(games.length, 'game') : 'reading…'}
          width={width}
          height={listHeight}
          centred={!current}
        >
          {complete && !current && (
            <Lines>{paint('Your games will appear here.', theme.muted)}</Lines>
          )}
          <List
            width={width - 2}
            height={listHeight - 2}
            count={games.length}
            row={(index, isSelected) => rowOf(games[index]!.round, isSelected, width - 2, theme)}
            selected={selected}
            onSelect={select}
            onClick={replay}
          />
        </Panel>
      </Box>
    </Page>
  );
}
