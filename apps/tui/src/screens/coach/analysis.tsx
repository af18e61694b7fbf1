import { gameTitle, offerIn } from '@inarow/session';
import type { Explorer } from '@inarow/session/coach';
import { studyOfRound } from '@inarow/session/study';
import type { ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { useOwnStore } from '../../ui/use-store.js';
import { action, type Action } from '../study/actions.js';
import { AnalysisBoard, type Focus } from '../study/analysis-board.js';

interface Props {
  readonly explorer: Explorer;
  readonly focus?: Focus;
}

/** The analysis of a game. Moves made here are only tried, for any seat. */
export function Analysis({ explorer, focus = 'board' }: Props): ReactNode {
  const app = useApp();
  const state = useOwnStore(explorer);
  const { position, tried, offers } = state;
  function save(): void {
    app.back();
    app.study(studyOfRound(explorer.work, app.store.environment), { at: position.moves });
  }
  const actions: Action[] = [
    {
      ...{ offer: offerIn(offers, 'keep'), key: 'x', hint: 'play it' },
      help: 'Plays in the game itself the turn that you tried first.',
      run: () => explorer.keep(),
    },
    {
      ...{ offer: offerIn(offers, 'reset'), key: 'z' },
      help: 'Goes back to where the analysis began.',
      run: () => explorer.reset(),
    },
    action(
      'Save as study',
      'Keeps the game and all that you tried, and lets you add notes.',
      save,
      {
        key: '+',
        hint: 'save',
      },
    ),
  ];
  return (
    <AnalysisBoard
      {...{ explorer, state, focus }}
      title="Analysis"
      name={gameTitle(position.game)}
      news={tried.length > 0 ? `Tried: ${tried.join(' ')}` : 'Moves here are only tried'}
      sections={[{ title: 'Analysis', actions }]}
      bindings={[{ keys: ['v'], run: app.back }]}
    />
  );
}
