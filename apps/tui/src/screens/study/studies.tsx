import { gameTitle, plural, type MatchStore } from '@inarow/session';
import { StudyStore, type StudyListing } from '@inarow/session/study';
import { useReducer, useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { cut, pad, wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { useApp } from '../../ui/app-context.js';
import { Lines } from '../../ui/lines.js';
import { List } from '../../ui/list.js';
import { Question } from '../../ui/offers.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { useTerminal } from '../../ui/terminal.js';
import { useLookup } from '../../ui/use-lookup.js';
import { Import } from '../history/import.js';
import { dateOf } from '../history/rows.js';
import { NewStudy } from './new-study.js';

const EMPTY =
  'A study keeps a position, the lines that you try from it, and your notes. Press n for a new one, or i to import one. In the analysis of a game, + saves it as a study.';

const studiesIn = (store: MatchStore): Promise<StudyListing[]> => new StudyStore(store).list();

const movesIn = ({ size }: StudyListing): string =>
  plural(size, 'move').replace(/^\d+/, size.toLocaleString('en'));

function rowOf(study: StudyListing, isSelected: boolean, width: number, theme: Theme): string {
  const column = (text: string, size: number): string =>
    size ? pad(cut(text, size - 1), size) : '';
  const [game, moves, date] = width >= 70 ? [13, 14, 17] : [13, 0, 0];
  const cells = [
    [`${isSelected ? ' ▸ ' : '   '}${column(study.name, width - 3 - game - moves - date)}`, {}],
    [column(gameTitle(study.start.game), game), theme.muted],
    [column(movesIn(study), moves), theme.muted],
    [column(dateOf({ date: study.updated }), date), theme.muted],
  ] as const;
  return cells.map(([text, style]) => paint(text, isSelected ? theme.selected : style)).join('');
}

/** The user's studies, with the one that changed last at the top. */
export function Studies(): ReactNode {
  const { store, open, back, study, tell, waitFor } = useApp();
  const { theme } = useTerminal();
  const { width, height } = useBody();
  const [imports, countImport] = useReducer((count: number) => count + 1, 0);
  const found = useLookup(studiesIn, imports);
  const studies = found ?? [];
  // A study that is changed moves to the top, and the selection goes with it.
  const [chosen, choose] = useState<string>();
  const selected = Math.max(
    0,
    studies.findIndex(({ id }) => id === chosen),
  );
  const current = studies[selected];

  function askToDelete(doomed: StudyListing): void {
    const question = `Delete "${doomed.name}", with its ${movesIn(doomed)} and their comments? This cannot be undone.`;
    const remove = async (): Promise<void> => {
      const isGone = await new StudyStore(store).remove(doomed.id);
      if (isGone) tell(`Deleted "${doomed.name}".`, 'accent');
    };
    open(<Question offer={{ label: 'Delete', question }} run={() => waitFor(remove())} />);
  }
  /** The new study will be at the top. */
  const add = (screen: ReactNode) => (): void => {
    choose(undefined);
    open(screen);
  };
  return (
    <Page
      title="Studies"
      notice={{ text: cut(current?.name ?? '', width - 2), tone: 'muted' }}
      bindings={[
        current && { keys: [], hint: ['↑↓', 'select'], minor: true },
        current && { keys: ['enter'], hint: ['enter', 'open'], run: () => study(current) },
        shortcut('n', 'new', add(<NewStudy />)),
        shortcut('i', 'import', add(<Import onDone={countImport} />)),
        current && shortcut('x', 'delete', () => askToDelete(current)),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
      onOther={(event) =>
        event.type === 'paste' && add(<Import pasted={event.text} onDone={countImport} />)()
      }
    >
      <Panel
        footnote={
          found ? `${studies.length} ${studies.length === 1 ? 'study' : 'studies'}` : 'reading…'
        }
        width={width}
        height={height}
        centred={studies.length === 0}
      >
        {found?.length === 0 && (
          <Lines>
            {wrap(EMPTY, Math.min(60, width - 4)).map((line) => paint(line, theme.muted))}
          </Lines>
        )}
        <List
          width={width - 2}
          height={height - 2}
          count={studies.length}
          row={(index, isSelected) => rowOf(studies[index]!, isSelected, width - 2, theme)}
          selected={selected}
          onSelect={(index) => choose(studies[index]!.id)}
          onClick={(index) => study(studies[index]!)}
        />
      </Panel>
    </Page>
  );
}
