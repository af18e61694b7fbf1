import { gameTitle, offerIn } from '@inarow/session';
import type { Mark } from '@inarow/session/coach';
import { studyOfPosition, type Editor } from '@inarow/session/study';
import { useEffect, useState, type ReactNode } from 'react';
import { DIRECTIONS, step } from '../../boards/cursor.js';
import { paint } from '../../draw/style.js';
import { cut, graphemes } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { Question } from '../../ui/offers.js';
import { Page, shortcut, useBody, type Bindings } from '../../ui/page.js';
import { useTerminal } from '../../ui/terminal.js';
import { afterKey } from '../../ui/typing.js';
import { useOwnStore } from '../../ui/use-store.js';
import { statusWith } from '../game/status.js';
import { BoardAndColumn } from '../game/board-and-column.js';
import { Help } from '../help/help.js';
import { actionKeys, menuKey, type Action, type Halves } from './actions.js';
import { EditorColumn, FIELD_KEYS, turnBrush, turnField } from './editor-column.js';
import { obeyInEditor, squareNamed } from './editor-words.js';
import { positionActions } from './position-actions.js';

const LEAVING = {
  label: 'Leave the editor',
  question:
    'This position is not saved. To keep it, go back and press + to make it a study. Leave?',
};
/** Enough for the diagram of the largest board. */
const LONGEST_ENTRY = 500;

/** Sets up a position. */
export function EditorScreen({ editor }: { readonly editor: Editor }): ReactNode {
  const app = useApp();
  const { sayAtExit } = app;
  const { theme } = useTerminal();
  const { width } = useBody();
  const state = useOwnStore(editor);
  const { round, position, problem, diagram, brushes, fields, offers } = state;
  const { game } = position;
  const squares = game.squares.flat();
  const [first] = useState(diagram);
  const [aim, setAim] = useState(squares[squares.length >> 1]!.name);
  const [typed, setTyped] = useState('');
  const cursor = squareNamed(editor, typed.split(' ').at(-1)!)?.name ?? aim;
  const isUnsaved = diagram !== first && position.setup !== null;
  const wayBack = `The position in the editor was not saved: --game ${game.spec} --board ${diagram}`;
  useEffect(() => (isUnsaved ? sayAtExit(wayBack) : undefined), [isUnsaved, wayBack, sayAtExit]);

  /** A refused text stays, so that it can be mended. */
  function obey(text: string): void {
    const refusal = obeyInEditor(editor, text);
    if (refusal !== null) return app.tell(refusal);
    setAim(cursor);
    setTyped('');
  }
  function analyse(): void {
    app.back();
    app.study(studyOfPosition(position, app.store.environment));
  }
  const leave = (): void =>
    isUnsaved ? app.open(<Question offer={LEAVING} run={app.back} />) : app.back();

  const actions: Action[] = [
    {
      ...{ offer: offerIn(offers, 'analyse'), key: '+', hint: 'analyse', run: analyse },
      help: 'Opens the study of this position.',
    },
    {
      ...{ offer: offerIn(offers, 'undo'), key: 'u', hint: 'undo', repeats: 'held' },
      help: 'Takes back your last change.',
      run: () => editor.undo(),
    },
    {
      ...{ offer: offerIn(offers, 'clear'), key: '_', hint: 'clear' },
      help: 'Empties the board. Undo fills it again.',
      run: () => editor.clear(),
    },
  ];
  const picture = { title: gameTitle(game), isNumbered: false };
  const menu: Halves = [
    [{ title: 'Editor', actions }],
    [{ title: 'This position', actions: positionActions(app, { position, problem, picture }) }],
  ];
  const typingKeys: Bindings = [
    { keys: ['enter'], hint: ['enter', 'set'], run: () => obey(typed) },
    { keys: ['escape'], hint: ['esc', 'clear'], run: () => setTyped('') },
  ];
  const keys: Bindings = [
    { keys: [], hint: ['←↑↓→', 'move'], minor: true },
    { keys: Object.keys(DIRECTIONS), run: (key) => setAim(step(squares, aim, key)) },
    { keys: ['enter', ' '], hint: ['enter', 'put'], run: () => void editor.press(aim) },
    // A study's key for undo must do no harm here.
    { keys: ['z'], repeats: 'held', run: () => void editor.undo() },
    { keys: ['backspace', 'delete'], run: () => void editor.press(aim, null) },
    { keys: ['tab', 'shift-tab'], run: (key) => turnBrush(editor, key === 'tab' ? 1 : -1) },
    ...fields.map((field) => ({
      keys: FIELD_KEYS[field.name],
      repeats: 'held' as const,
      run: (key: string) => turnField(editor, field, key === '<' ? -1 : 1),
    })),
    ...actionKeys(app, menu),
    menuKey(app, menu),
    { keys: ['escape'], hint: ['esc', 'back'], run: leave },
    shortcut('?', 'help', () => app.open(<Help game="study" />)),
  ];

  const { cell: brush } = brushes.find(({ isChosen }) => isChosen)!;
  const notes: Mark[] =
    typeof brush === 'string' ? [{ move: brush, sign: '▴', text: 'the brush', tone: 'best' }] : [];
  const end = graphemes(typed)
    .slice(4 - width)
    .join('');
  const prompt = ` ${paint('›', theme.key)} ${end}${paint('▏', theme.key)}`;
  const isBlank = position.setup === null;
  const news = isBlank
    ? 'Press squares, type them as in x a1 b2 o c3, or paste a diagram'
    : state.text;
  return (
    <Page
      title="Editor"
      status={statusWith(prompt, news, width, problem === null ? theme.muted : theme.error)}
      bindings={typed === '' ? keys : typingKeys}
      onOther={(event) => {
        if (event.type === 'paste') obey(`${typed}${event.text}`);
        else if (event.type === 'key') setTyped(cut(afterKey(typed, event.name), LONGEST_ENTRY));
      }}
    >
      <BoardAndColumn
        title={gameTitle(game)}
        round={round}
        notes={notes}
        labels="coordinates"
        isSketch
        entry={{
          cursor,
          point(name, { click }) {
            const isSquare = squareNamed(editor, name) !== undefined;
            if (isSquare) setAim(name);
            if (click && isSquare) editor.press(name);
            else if (click) editor.chooseBrush(name);
          },
        }}
        side={(size) => <EditorColumn editor={editor} state={state} {...size} />}
      />
    </Page>
  );
}
