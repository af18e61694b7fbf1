import { offerIn } from '@inarow/session';
import { exportStudy, studyFormatsOf } from '@inarow/session/files';
import type { StudyBoard, StudyState } from '@inarow/session/study';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { REFRESH_MS } from '../../play/launch.js';
import { useApp, type App } from '../../ui/app-context.js';
import { useOwnStore } from '../../ui/use-store.js';
import { action, type Action, type Section } from './actions.js';
import { AnalysisBoard, type Focus } from './analysis-board.js';
import { CommentEditor } from './comment-editor.js';
import { saveFile } from './position-actions.js';
import { MarkMenu, Rename } from './study-forms.js';

function moveActions(app: App, board: StudyBoard, { edits, moveMarks }: StudyState): Action[] {
  const comment = (): void =>
    app.open(<CommentEditor board={board} draft={board.draftComment()} />);
  return [
    action('Comment', 'On this move, or at the start, on the position.', comment, {
      key: ';',
      hint: 'comment',
    }),
    {
      offer: {
        ...offerIn(edits, 'remove'),
        id: 'mark',
        label: 'Mark',
        refusal: moveMarks[0]!.refusal,
      },
      ...{ key: '!', hint: 'mark', help: 'As a good move, a mistake and so on.' },
      run: () => app.open(<MarkMenu board={board} />),
    },
    {
      ...{ offer: offerIn(edits, 'promote'), key: '^', repeats: 'held' },
      help: 'Lifts this variation by one level.',
      run: () => board.promote(),
    },
    {
      ...{ offer: offerIn(edits, 'makeMainLine'), key: '=' },
      help: 'Lifts this variation all the way.',
      run: () => board.makeMainLine(),
    },
    {
      ...{ offer: offerIn(edits, 'remove'), key: 'x' },
      help: 'Deletes this move and all that follows it. Undo brings them back.',
      run: () => board.remove() && app.tell(`${board.state.news} Press z to undo that.`, 'accent'),
    },
  ];
}

function studyActions(app: App, board: StudyBoard, { edits, position }: StudyState): Action[] {
  const exports = studyFormatsOf(position.game).map(({ format, label, summary }) =>
    action(`Export as ${label}`, `${summary}. The file goes to the current folder.`, () => {
      const file = exportStudy(format, board.state.study);
      return file.ok ? saveFile(app, file.value) : file;
    }),
  );
  return [
    {
      ...{ offer: offerIn(edits, 'undo'), key: 'z', hint: 'undo', repeats: 'held' },
      help: 'Takes back your last change to the study.',
      run: () => board.undo(),
    },
    {
      ...{ offer: offerIn(edits, 'redo'), key: 'Z', hint: 'redo', repeats: 'held' },
      help: 'Makes that change again.',
      run: () => board.redo(),
    },
    action('Rename', 'The name also names its files.', () => app.open(<Rename board={board} />)),
    ...exports,
  ];
}

/** A study: an analysis board whose tree is edited, and stored at each change. */
export function StudyScreen({ board }: { readonly board: StudyBoard }): ReactNode {
  const app = useApp();
  const { waitFor } = app;
  const state = useOwnStore<StudyState>(board);
  const { study, problem, news, isStored, rows } = state;
  const [focus] = useState<Focus>(rows.length > 0 ? 'moves' : 'board');
  useEffect(() => {
    const timer = setInterval(() => board.refresh(), REFRESH_MS).unref();
    return () => clearInterval(timer);
  }, [board]);
  useLayoutEffect(() => () => waitFor(board.saved), [board, waitFor]);

  const sections: Section[] = [
    { title: 'This move', actions: moveActions(app, board, state) },
    { title: 'The study', actions: studyActions(app, board, state) },
  ];
  return (
    <AnalysisBoard
      {...{ state, focus, sections }}
      explorer={board}
      title="Study"
      corner={study.name}
      name={study.name}
      news={news || (isStored ? 'Saved as you go' : '')}
      notice={problem === null ? null : { text: problem, tone: 'error' }}
    />
  );
}
