import { unwrap } from '@inarow/engine/internal';
import {
  gameTitle,
  lessonRound,
  positionOf,
  quickSetup,
  startMatch,
  tryLessonMove,
  type Lesson,
  type LessonReply,
} from '@inarow/session';
import { advised } from '@inarow/session/coach';
import { useMemo, useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { cardText, Column } from '../../ui/column.js';
import { Page, shortcut } from '../../ui/page.js';
import { useTerminal } from '../../ui/terminal.js';
import { useMoveEntry } from '../../ui/use-move-entry.js';
import { BoardAndColumn } from '../game/board-and-column.js';

/** The steps of a lesson, one position each. */
export function LessonScreen({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const [index, setIndex] = useState(0);
  const [passed, setPassed] = useState<LessonReply | null>(null);
  const [hinted, setHinted] = useState<string | null>(null);

  const { steps } = lesson;
  const step = steps[index]!;
  const start = useMemo(() => positionOf(step), [step]);
  const position = passed?.position ?? start;
  const entry = useMoveEntry({
    position,
    acceptsMove: !passed,
    hinted,
    take(text) {
      const reply = tryLessonMove(step, text, start);
      if (reply.passed) setPassed(reply);
      return reply.passed ? null : reply.message;
    },
  });

  function goTo(next: number): void {
    setIndex(next);
    setPassed(null);
    setHinted(null);
  }
  function goOn(): void {
    if (index + 1 < steps.length) return goTo(index + 1);
    app.play(unwrap(startMatch(quickSetup(lesson.game, 'easy'), app.store.environment)));
  }
  const onward = index + 1 < steps.length ? 'next' : 'play a game';
  const shortcuts = [
    shortcut(passed ? 'enter' : '>', onward, goOn),
    index > 0 && shortcut('<', 'previous', () => goTo(index - 1)),
    !passed && step.answers && shortcut('x', 'show me', () => setHinted(step.answers![0]!)),
    { keys: ['escape'], hint: ['esc', 'back'] as const, run: app.back },
  ];

  return (
    <Page
      title={lesson.title}
      corner={`Step ${index + 1} of ${steps.length}`}
      status={passed ? '' : ` Your move${entry.prompt}`}
      notice={entry.refusal && !passed ? { text: entry.refusal, tone: 'error' } : null}
      ignoresTrailing
      bindings={passed ? shortcuts : [...entry.keys, ...(entry.isTyping ? [] : shortcuts)]}
      onOther={(event) => !passed && entry.type(event)}
    >
      <BoardAndColumn
        title={gameTitle(position.game)}
        round={lessonRound(position)}
        notes={passed ? [] : advised(hinted, 'hint')}
        labels="coordinates"
        entry={passed ? undefined : entry}
        side={(size) => (
          <Column
            {...size}
            cards={[]}
            last={() => ({
              title: passed ? 'Well done' : 'Lesson',
              border: passed ? theme.tone.best : undefined,
              lines: cardText(passed?.message ?? step.instruction, size.width),
            })}
          />
        )}
      />
    </Page>
  );
}
