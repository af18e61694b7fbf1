import type { ReadWarning } from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import { currentRound, plural } from '@inarow/session';
import {
  addMatches,
  addOne,
  checkImport,
  IMPORT_QUESTIONS,
  questionText,
  type CheckedImport,
  type ImportChoices,
} from '@inarow/session/files';
import { setImmediate } from 'node:timers/promises';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LONGEST_PASTE } from '../../terminal/keys.js';
import { useApp, type App } from '../../ui/app-context.js';
import { choice, Form, GAP, type Field } from '../../ui/form.js';
import { useTerminal } from '../../ui/terminal.js';
import { heading } from '../setup/fields.js';
import { gameFilesHere, sourceOf } from './import-source.js';
import { Replay } from './replay.js';

/** A longer paste is not shown, and cannot be edited. */
const LONGEST_SHOWN = 200;

async function* pace<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  for await (const item of items) yield await setImmediate(item);
}

/** Stores what was read, shows it if it is one match or study, and says what came of it. */
async function takeIn(app: App, found: CheckedImport): Promise<void> {
  const one = await addOne(app.store, found);
  if (one && 'study' in one) app.study(one.study);
  else if (one) app.open(<Replay match={one.match} round={currentRound(one.match)} />);
  else app.tell(`Importing ${plural(found.count, 'game')}…`, 'muted');
  const news = one ? one.news : await addMatches(app.store, found, app.takeSettings);
  const told = [news, found.warning].filter(Boolean).join(' ');
  if (told) app.tell(told, 'accent');
}

interface Props {
  readonly pasted?: string;
  /** Hears when everything is stored, which may be long after this screen has closed. */
  readonly onDone?: () => void;
}

/** Takes games and studies from a file, a link or pasted text. */
export function Import({ pasted = '', onDone }: Props): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const [files] = useState(gameFilesHere);
  const [text, setText] = useState(pasted);
  const [choices, setChoices] = useState<ImportChoices>({});
  const [problem, setProblem] = useState<ReadWarning>();
  /** The reading under way. Leaving the screen abandons it. */
  const reading = useRef<symbol | null>(null);
  useEffect(() => () => void (reading.current = null), []);

  async function run(source: string): Promise<void> {
    if (source.trim() === '')
      return setProblem({ message: 'Name a file, or paste a game.', settledBy: [] });
    if (source.length >= LONGEST_PASTE) {
      return setProblem({
        message: 'That is too long to paste. Save it as a file.',
        settledBy: [],
      });
    }
    if (reading.current) return;
    const attempt = (reading.current = Symbol());
    setText(source);
    app.tell('Reading…', 'muted');
    const { environment } = app.store;
    const checked = await checkImport([sourceOf(source)], { choices, environment, pace });
    if (reading.current !== attempt) return;
    reading.current = null;
    app.tell('');
    if (checked.ok) {
      app.back();
      return takeIn(app, checked.value).then(onDone);
    }
    const refusal = { message: checked.error.message, settledBy: checked.settledBy };
    setProblem(
      refusal.settledBy.length > 0 ? { ...refusal, message: questionText(refusal) } : refusal,
    );
  }

  function edit(value: string): void {
    setText(value);
    setProblem(undefined);
  }
  const isWhole = text.length > LONGEST_SHOWN || /[\r\n]/.test(text.trim());
  const shown = isWhole
    ? `(${plural(text.trim().split(/\r\n?|\n/).length, 'line')} pasted)`
    : printable(text);
  const fields: Field[] = [
    {
      kind: 'text',
      label: 'File or moves',
      placeholder: 'type, paste or drop it here',
      help: 'An .inarow, SGF, .psq, .rec, .pos or .lib file, a link, or moves. Ctrl-U clears it.',
      value: shown,
      problem: problem?.settledBy.length === 0 ? problem.message : undefined,
      set: (value) => edit(isWhole ? value.slice(shown.length) : value),
      paste: (value) => edit(value),
    },
    ...IMPORT_QUESTIONS.map(({ option, label, help, answers }) =>
      choice(
        { label, help, problem: problem?.settledBy.includes(option) ? problem.message : undefined },
        answers,
        answers.find(({ value }) => value === choices[option])!,
        ({ value }) => {
          setChoices({ ...choices, [option]: value });
          setProblem(undefined);
        },
        (answer) => answer.label,
      ),
    ),
    ...(files.length > 0 ? [GAP, heading('In this folder', theme)] : []),
    ...files.map((name): Field => ({
      kind: 'action',
      label: printable(name),
      run: () => void run(name),
    })),
  ];
  return (
    <Form
      title="Import"
      fields={fields}
      submit={['import', () => void run(text)]}
      onBack={app.back}
    />
  );
}
