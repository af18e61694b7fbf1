import { clamp, gameTitle } from '@inarow/session';
import { LONGEST_COMMENT, type CommentDraft, type StudyBoard } from '@inarow/session/study';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Canvas, type Size } from '../../draw/canvas.js';
import { widthOf } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { Lines } from '../../ui/lines.js';
import { Page } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { useTerminal } from '../../ui/terminal.js';
import {
  afterAreaKey,
  EMPTY_AREA,
  lineOfCaret,
  lineStarts,
  withText,
  type TextArea,
} from '../../ui/text-area.js';
import { BoardAndColumn, useBoardLayout } from '../game/board-and-column.js';

/** A save writes the whole study, so it waits for a pause in the typing. */
const PAUSE_MS = 400;
/** The columns of the panel that hold no text: its border, and a margin on each side. */
const MARGINS = 4;
const LOOK = { labels: 'coordinates', prefersSide: true } as const;

function Text({ area, title, ...size }: Size & { area: TextArea; title: string }): ReactNode {
  const { theme } = useTerminal();
  const { characters, caret } = area;
  const starts = lineStarts(area, size.width - MARGINS);
  const line = lineOfCaret(area, starts);
  const canvas = new Canvas({ width: size.width - 2, height: size.height - 2 });
  const [scrolled, setScrolled] = useState(0);
  const top = clamp(scrolled, line - canvas.height + 1, line);
  if (top !== scrolled) setScrolled(top);
  starts.slice(top, top + canvas.height).forEach((start, y) => {
    canvas.write(
      1,
      y,
      characters
        .slice(start, starts[top + y + 1])
        .join('')
        .trimEnd(),
    );
  });
  const x = 1 + widthOf(characters.slice(starts[line], caret).join(''));
  const under = characters[caret] ?? '\n';
  if (under === '\n') canvas.write(x, line - top, '▏', theme.key);
  else canvas.write(x, line - top, under, { inverse: true });
  return (
    <Panel title={title} border={theme.accent} {...size}>
      <Lines>{canvas.lines()}</Lines>
    </Panel>
  );
}

interface Props {
  readonly board: StudyBoard;
  readonly draft: CommentDraft;
}

/** Writes a comment beside the board. What is typed is kept however the screen is left. */
export function CommentEditor({ board, draft }: Props): ReactNode {
  const { back, tell, waitFor } = useApp();
  const [{ round, position, numbers, preview, study }] = useState(board.state);
  const [area, setArea] = useState(() => withText(EMPTY_AREA, draft.text));
  /** Null until something is changed, so that only looking at a comment leaves it as it is. */
  const typed = useRef<string | null>(null);
  const { side } = useBoardLayout(round, LOOK);
  const text = area.characters.join('');
  useEffect(() => {
    const timer = setTimeout(() => typed.current === null || draft.save(typed.current), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, text]);
  useLayoutEffect(
    () => () => {
      if (typed.current !== null) draft.save(typed.current);
      waitFor(board.saved);
    },
    [board, draft, waitFor],
  );

  function change(next: TextArea): void {
    const changed = next.characters.join('');
    if (changed.length > Math.max(LONGEST_COMMENT, draft.text.length)) {
      return tell(
        `A comment may be ${LONGEST_COMMENT.toLocaleString('en')} characters long at most.`,
      );
    }
    if (changed !== text) typed.current = changed;
    setArea(next);
  }
  const press = (key: string): void => change(afterAreaKey(area, key, side - MARGINS));
  return (
    <Page
      title="Study"
      corner={study.name}
      notice={{ text: 'What you type is saved as you go.', tone: 'muted' }}
      bindings={[
        { keys: [], hint: ['←↑↓→', 'move'], minor: true },
        { keys: ['enter'], hint: ['enter', 'new line'], repeats: 'held', run: press },
        { keys: ['ctrl-u'], hint: ['ctrl-u', 'erase to the start'], minor: true, run: press },
        { keys: ['escape'], hint: ['esc', 'done'], run: back },
      ]}
      onOther={(event) => {
        if (event.type === 'paste') change(withText(area, event.text));
        else if (event.type === 'key') press(event.name);
      }}
    >
      <BoardAndColumn
        {...{ round, ...LOOK }}
        numbers={preview ? undefined : numbers}
        title={gameTitle(position.game)}
        side={(size) => (
          <Text area={area} title={`Comment on ${position.lastMove ?? 'the start'}`} {...size} />
        )}
      />
    </Page>
  );
}
