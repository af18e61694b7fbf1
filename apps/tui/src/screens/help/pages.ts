import { printable } from '@inarow/engine/internal';
import { unnamedPeople, positionOf, QUESTIONS, RULES, type RulesPage } from '@inarow/session';
import { viewOf } from '../../boards/views.js';
import { drawThumbnail } from '../../boards/thumbnail.js';
import type { Size } from '../../draw/canvas.js';
import { paint, type Style } from '../../draw/style.js';
import { pad, wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { homeFolder } from '../../play/storage.js';

export interface HelpPage {
  readonly id: string;
  readonly tab: string;
  readonly title: string;
  lines(room: Size, theme: Theme): string[];
}

const LONGEST_LINE = 76;
const NARROWEST_COLUMN = 28;

/** Paragraphs with a blank line between them. */
export const prose = (paragraphs: readonly string[], width: number, style?: Style): string[] =>
  paragraphs
    .flatMap((paragraph) => ['', ...wrap(paragraph, Math.min(width, LONGEST_LINE))])
    .slice(1)
    .map((line) => paint(line, style));

function rulesLines(
  { paragraphs, notation, diagram }: RulesPage,
  room: Size,
  theme: Theme,
): string[] {
  const position = positionOf(diagram);
  const sides = unnamedPeople(position.game);
  const scene = { position, sides, cursor: null, labels: 'numbers', theme } as const;
  const drawn = viewOf(position.game).draw(scene, { width: Math.min(room.width, 62), height: 19 });
  const { canvas } = drawn.canvas.width <= room.width ? drawn : drawThumbnail(scene, room);
  const figure = [...canvas.lines(), ...prose([diagram.caption], canvas.width, theme.muted)];
  const beside = Math.min(LONGEST_LINE, room.width - canvas.width - 2);
  if (beside < NARROWEST_COLUMN)
    return [...prose([...paragraphs, notation], room.width), '', ...figure];
  const text = prose([...paragraphs, notation], beside);
  return Array.from(
    { length: Math.max(text.length, figure.length) },
    (_, row) => pad(text[row] ?? '', beside + 2) + (figure[row] ?? ''),
  );
}

const KEYS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'In a game': {
    '←↑↓→ enter': 'Move the cursor, and play there',
    click: 'Play a square or give a piece. The keys at the foot can be clicked too',
    'b2 enter': 'Type a square, its number or a piece. Nothing is played before Enter',
    'u  y': 'Undo and redo',
    tab: 'Show numbers or coordinates in the empty squares',
    '!': 'Call "Quarto!", where a line has to be called',
    '=': 'Call it a draw, once nobody can make a line',
    esc: 'The menu: restart, resign, change a level, go home or quit',
  },
  'The coach': {
    x: 'A hint: first the idea, then the move, which is marked ★',
    z: 'Mark threats: ++ wins, !! must be blocked, ?? loses at once; + and ! are for a small board',
    v: 'Analysis: rate every move, and try moves for any seat. There x plays the first move tried',
    r: 'After a game, or in the history: review it, and try its mistakes again',
  },
  Online: {
    '=  u': 'Offer a draw, and ask for a takeback. The same keys accept',
    x: 'Decline an offer, or withdraw your own',
    z: 'Claim the round, when the player to move has left',
    enter: 'After the game: offer a rematch, or accept one',
    esc: 'The menu: resign, abort, or copy the link for someone to watch',
  },
  'Watching computers': {
    space: 'Pause and play',
    '.': 'One move',
    '+  -': 'Faster and slower',
  },
  Anywhere: {
    'ctrl-c': 'Quit. Each move is saved as it is played',
    'ctrl-z': 'Back to the shell, until fg',
    'ctrl-l': 'Draw the screen again',
  },
};

const keyLines = ({ width }: Size, theme: Theme): string[] =>
  Object.entries(KEYS)
    .flatMap(([heading, keys]) => [
      '',
      paint(heading, theme.strong),
      ...Object.entries(keys).flatMap(([key, meaning]) =>
        wrap(meaning, width - 14).map(
          (line, row) => `  ${paint(pad(row === 0 ? key : '', 12), theme.key)}${line}`,
        ),
      ),
    ])
    .slice(1);

const ownQuestions = (): typeof QUESTIONS => [
  {
    question: 'How do I play a friend on another device?',
    answer:
      'Choose Invite, play on the local network or on a server, and send the link. It opens in a browser, or under Join here. Unless you chose a server, the game runs in this program, and waits while that is closed.',
  },
  {
    question: 'When does the clock run?',
    answer:
      'From when everyone has had one turn. The running clock is marked ▸ in the top line. At one screen it stops while the game is not on show. Online it keeps running.',
  },
  {
    question: 'Where are my games kept?',
    answer: `In ${printable(homeFolder())}. Set INAROW_HOME to keep them somewhere else.`,
  },
  {
    question: 'Can I play with a screen reader?',
    answer: 'Yes. Run inarow play --plain, which announces every move in words.',
  },
  {
    question: 'Why do the lines or colours look wrong?',
    answer: 'Settings has themes for dark and light terminals, and can draw in ASCII only.',
  },
  {
    question: 'How do I select text with the mouse?',
    answer: 'Hold Shift (Option on macOS) while you drag.',
  },
];

const questionLines = ({ width }: Size, theme: Theme): string[] =>
  [...QUESTIONS, ...ownQuestions()]
    .flatMap(({ question, answer }) => [
      '',
      ...prose([question], width, theme.strong),
      ...prose([answer], width),
    ])
    .slice(1);

export const PAGES: readonly HelpPage[] = [
  ...RULES.map((page) => ({
    id: page.id,
    tab: page.shortTitle,
    title: page.title,
    lines: (room: Size, theme: Theme) => rulesLines(page, room, theme),
  })),
  { id: 'keys', tab: 'Keys', title: 'Keys', lines: keyLines },
  { id: 'questions', tab: 'Questions', title: 'Common questions', lines: questionLines },
];
