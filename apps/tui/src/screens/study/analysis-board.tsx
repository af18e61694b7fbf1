import type { Position, Result } from '@inarow/engine';
import { attempt, readMoveList } from '@inarow/engine/internal';
import { gameTitle, playerToMove } from '@inarow/session';
import type { Explorer, ExplorerState, Rating } from '@inarow/session/coach';
import { whyNoDiagram } from '@inarow/session';
import { Editor } from '@inarow/session/study';
import { useContext, useEffect, useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { cut, widthOf } from '../../draw/text.js';
import { reasonIn } from '../../play/words.js';
import type { InputEvent } from '../../terminal/input.js';
import { useApp } from '../../ui/app-context.js';
import { runAndReport } from '../../ui/offers.js';
import {
  Page,
  shortcut,
  useBody,
  type Binding,
  type Bindings,
  type Notice,
} from '../../ui/page.js';
import { ActiveContext, useInput, useTerminal } from '../../ui/terminal.js';
import { useMoveEntry } from '../../ui/use-move-entry.js';
import { statusIn, statusWith } from '../game/status.js';
import { BoardAndColumn } from '../game/board-and-column.js';
import { Help } from '../help/help.js';
import { action, actionKeys, menuKey, type Section } from './actions.js';
import { AnalysisColumn } from './analysis-column.js';
import { lineKeys, switchActions, treeKeys, walkingKeys } from './analysis-keys.js';
import { EditorScreen } from './editor.js';
import { positionActions, unlessRefused } from './position-actions.js';
import { useBestLines } from './use-best-lines.js';

/** What the arrows move in: the board's cursor, or the tree. */
export type Focus = 'board' | 'moves';

interface Props {
  readonly explorer: Explorer;
  readonly state: ExplorerState;
  readonly title: string;
  readonly corner?: string;
  /** Names a picture of the board. */
  readonly name: string;
  readonly focus: Focus;
  /** For the far end of the status line. */
  readonly news: string;
  readonly notice?: Notice | null;
  /** The screen's own actions. */
  readonly sections: readonly Section[];
  readonly bindings?: Bindings;
}

const placeOf = ({ moves }: Position): string =>
  moves.length > 0 ? `Move ${moves.length}` : 'Start';

const lineText = ({ move, value, text, line }: Rating): string =>
  `${move} ${value ? text : `scores ${text}`}: ${line.join(' ')}`;

/** Plays a list of moves. If one of them is refused, none is played. */
const addPasted = (explorer: Explorer, text: string): Result<unknown> =>
  attempt(() => {
    const { position } = explorer.state;
    const { moves } = readMoveList(position, text).position;
    explorer.addLine(moves.slice(position.moves.length));
    explorer.goTo(moves);
  });

/** What the analysis view and a study share: the board, the engine, the tree, and their keys. */
export function AnalysisBoard(props: Props): ReactNode {
  const { explorer, state, sections, bindings = [] } = props;
  const { round, position, shown, preview } = state;
  const app = useApp();
  const { theme } = useTerminal();
  const { width } = useBody();
  const active = useContext(ActiveContext);
  const [focus, setFocus] = useState(props.focus);
  const [isMouseOnBoard, setMouseOnBoard] = useState(false);
  const lines = useBestLines(explorer, state);
  const acceptsMove = !position.outcome;
  const entry = useMoveEntry({
    position,
    acceptsMove,
    take: (text) => reasonIn(explorer.play(text)),
  });
  useInput((event) => event.type === 'key' && setMouseOnBoard(false));
  useEffect(() => void (active && explorer.setPaused(false)), [explorer, active]);
  if (!active) return null;

  const { pointed } = lines;
  // A finished game has no square for the cursor.
  const place = pointed !== null ? 'lines' : acceptsMove ? focus : 'moves';
  const places = [acceptsMove && 'board', 'moves', lines.ratings.length > 0 && 'lines'] as const;
  const ring = places.filter((each) => each !== false);
  const beside = (steps: number): typeof place =>
    ring.at((ring.indexOf(place) + steps) % ring.length)!;
  const tab: Binding = {
    keys: ['tab', 'shift-tab'],
    hint: ring.length > 1 ? ['tab', beside(1)] : undefined,
    run(key) {
      const next = beside(key === 'tab' ? 1 : -1);
      if (next === 'lines') return lines.point(0);
      lines.leave();
      setFocus(next);
    },
  };

  function edit(): void {
    explorer.setPaused(true);
    app.open(<EditorScreen editor={new Editor(position)} />);
  }
  const isNumbered = state.switches.some(({ id, pressed }) => id === 'numbers' && pressed);
  const picture = { title: props.name, caption: state.comment, isNumbered };
  const editing = unlessRefused(
    whyNoDiagram(position.game),
    action('Edit the position', 'Opens a copy of it in the editor.', edit),
  );
  const common: Section[] = [
    { title: 'Show', actions: switchActions(explorer, state) },
    { title: 'This position', actions: [editing, ...positionActions(app, { position, picture })] },
  ];
  // Quarto's call is the one key of the entry that is wanted wherever the arrows are.
  const call = entry.keys.filter((binding) => binding && binding.keys.includes('!'));
  const ownKeys = {
    board: entry.keys,
    moves: [...treeKeys(explorer, state), ...(acceptsMove ? call : [])],
    lines: lineKeys(lines, pointed ?? 0),
  };
  const { isTyping } = entry;
  const shortcuts = (): Bindings => [
    ...ownKeys[place],
    tab,
    ...actionKeys(app, [sections, common]),
    ...walkingKeys(app, explorer, state, place === 'board'),
    menuKey(app, [sections, common]),
    ...bindings,
    place !== 'lines' && { keys: ['escape'], hint: ['esc', 'close'], run: app.back },
    shortcut('?', 'help', () => app.open(<Help game="study" />), true),
  ];

  function type(event: InputEvent): void {
    const isScroll = event.type === 'key' && /^(page|wheel)/.test(event.name);
    if (isScroll || !(acceptsMove || isTyping)) return;
    lines.leave();
    if (event.type === 'paste' && /\S[\s,]+\S/.test(event.text)) {
      void runAndReport(app, () => addPasted(explorer, event.text));
    } else entry.type(event);
  }

  const mover = playerToMove(round);
  const who = mover ? paint(` ${mover.marker}`, theme.player(mover.colour)) : '';
  const turn = `${who} ${statusIn(round, width - 2 - widthOf(who + entry.prompt))}${entry.prompt}`;
  const rating = lines.ratings[pointed ?? -1];
  const showsCursor = place !== 'lines' && (place === 'board' || isTyping || isMouseOnBoard);
  return (
    <Page
      title={props.title}
      corner={props.corner ?? ''}
      status={
        rating && !isTyping
          ? ` ${cut(lineText(rating), width - 2)}`
          : statusWith(turn, props.news, width, theme.muted)
      }
      notice={
        entry.refusal ? { text: entry.refusal, tone: 'error' } : isTyping ? null : props.notice
      }
      bindings={isTyping ? entry.keys : shortcuts()}
      onOther={type}
    >
      <BoardAndColumn
        title={gameTitle(position.game)}
        place={preview ? 'Preview' : placeOf(position)}
        round={shown}
        notes={state.marks}
        numbers={state.numbers}
        // Beside ratings, the numbers of squares would be taken for more of them.
        labels="coordinates"
        prefersSide
        border={place === 'board' ? theme.accent : undefined}
        entry={{
          cursor: acceptsMove && showsCursor ? entry.cursor : null,
          point(move, pointer) {
            setMouseOnBoard(true);
            if (acceptsMove) entry.point(move, pointer);
          },
        }}
        side={(size) => (
          <AnalysisColumn
            {...{ state, lines, ...size }}
            isInTree={place === 'moves'}
            onPick={({ path }) => {
              setFocus('moves');
              explorer.goTo(path);
            }}
          />
        )}
      />
    </Page>
  );
}
