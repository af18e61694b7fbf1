import {
  gameSummary,
  History as StoredHistory,
  plural,
  type Match,
  type MatchStore,
} from '@inarow/session';
import { Box } from 'ink';
import { setImmediate } from 'node:timers/promises';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { wrap } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { Lines } from '../../ui/lines.js';
import { List } from '../../ui/list.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { useTerminal } from '../../ui/terminal.js';
import { useOwnStore } from '../../ui/use-store.js';
import { reviewKey } from '../coach/review.js';
import { Studies } from '../study/studies.js';
import { Import } from './import.js';
import { Replay } from './replay.js';
import { remarksOn, rowOf, tallyLines } from './rows.js';
import { useExport } from './use-export.js';
import { useLeanHeap } from './use-lean-heap.js';

/** The lines that the list of games keeps, however many tallies there are. */
const LEAST_LIST = 5;

function readHistory(store: MatchStore): StoredHistory {
  // The storage is synchronous, so keys are read only if the history gives way between matches.
  return new StoredHistory(store, () => setImmediate());
}

/** The matches with those ids, and no others, so that memory does not grow with the history. */
function useMatches(ids: readonly string[], revision: unknown): ReadonlyMap<string, Match> {
  const { store } = useApp();
  const [loaded, setLoaded] = useState<{
    revision: unknown;
    matches: ReadonlyMap<string, Match>;
  }>();
  const isCurrent = loaded?.revision === revision;
  const missing = ids.filter((id) => !isCurrent || !loaded!.matches.has(id)).join();
  useEffect(() => {
    if (missing === '') return;
    let wanted = true;
    void Promise.all(missing.split(',').map((id) => store.load(id))).then((found) => {
      const kept = isCurrent ? ids.map((id) => loaded!.matches.get(id)) : [];
      const all = [...kept, ...found].flatMap((match) =>
        match ? [[match.id, match] as const] : [],
      );
      if (wanted) setLoaded({ revision, matches: new Map(all) });
    });
    return () => void (wanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `missing` stands for the others
  }, [store, missing, revision]);
  return loaded?.matches ?? new Map();
}

export function History(): ReactNode {
  useLeanHeap();
  const app = useApp();
  const { store, open, back } = app;
  const { theme } = useTerminal();
  const { width, height } = useBody();
  const [history] = useState(() => readHistory(store));
  const { listings, tallies, isComplete, problem } = useOwnStore(history);
  const [selected, select] = useState(0);
  const rows = useMemo(
    () => listings.flatMap(({ id, rounds }) => rounds.toReversed().map((index) => ({ id, index }))),
    [listings],
  );
  const near = rows.slice(Math.max(0, selected - height), selected + height);
  const matches = useMatches([...new Set(near.map(({ id }) => id))], listings);

  function gameAt(row: number): Parameters<typeof Replay>[0] | undefined {
    const match = rows[row] && matches.get(rows[row].id);
    const round = match?.rounds[rows[row]!.index];
    return round && { match: match!, round };
  }
  function replay(row: number): void {
    const game = gameAt(row);
    if (game) open(<Replay {...game} />);
  }
  const current = gameAt(selected);
  const { notice, exportKey, exportAllKey } = useExport(current);

  // The panel is as tall as the longest table, so that the list stays put as the selection moves.
  const tablesOf = (spec?: string): typeof tallies => tallies.filter((each) => each.spec === spec);
  const longest = Math.max(0, ...tallies.map(({ spec }) => tablesOf(spec).length));
  const tallyHeight = Math.min(longest + 1, height - LEAST_LIST - 2);
  const game = current?.round.position.game;
  const listHeight = height - tallyHeight - 2;
  const empty = problem ?? 'Your games will appear here.';

  return (
    <Page
      title="History"
      notice={notice ?? { text: current ? remarksOn(current.round) : '', tone: 'muted' }}
      bindings={[
        current && width > 80 && { keys: [], hint: ['↑↓', 'select'], minor: true },
        current && { keys: ['enter'], hint: ['enter', 'replay'], run: () => replay(selected) },
        current && reviewKey(app, current.match, current.round),
        exportKey,
        exportAllKey,
        shortcut('i', 'import', () => open(<Import />)),
        shortcut('s', 'studies', () => open(<Studies />)),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
    >
      <Box flexDirection="column">
        <Panel
          title={game ? gameSummary(game) : 'Against the computer'}
          width={width}
          height={tallyHeight + 2}
        >
          <Lines>{tallyLines(tablesOf(game?.spec), width - 2, tallyHeight, theme)}</Lines>
        </Panel>
        <Panel
          title="Games"
          footnote={isComplete ? plural(rows.length, 'game') : 'reading…'}
          width={width}
          height={listHeight}
          centred={rows.length === 0}
        >
          {isComplete && rows.length === 0 && (
            <Lines>{wrap(empty, width - 4).map((line) => paint(line, theme.muted))}</Lines>
          )}
          <List
            width={width - 2}
            height={listHeight - 2}
            count={rows.length}
            row={(index, isSelected) => {
              const round = gameAt(index)?.round;
              return round ? rowOf(round, isSelected, width - 2, theme) : '';
            }}
            selected={selected}
            onSelect={select}
            onClick={replay}
          />
        </Panel>
      </Box>
    </Page>
  );
}
