import { hasColours, printable } from '@inarow/engine/internal';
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
  // Gomoku's players know its points by their coordinates alone.
  const labels = hasColours(position.game) ? 'coordinates' : 'numbers';
  const scene = { position, sides, cursor: null, labels, theme } as const;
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

/** What keys do, under headings. */
type Keys = Readonly<Record<string, Readonly<Record<string, string>>>>;

const KEYS: Keys = {
  'In a game': {
    '←↑↓→ enter': 'Move the cursor, and play there',
    click: 'Play a square or give a piece. The keys at the foot can be clicked too',
    'b2 enter': 'Type a square, its number or a piece. Nothing is played before Enter',
    'u  y': 'Undo and redo',
    tab: 'Show numbers or coordinates in the empty squares',
    '!': 'Call "Quarto!", where a line has to be called',
    'b w m enter': 'In a swap opening: take Black, take White, or add two more stones',
    '=': 'Call it a draw, once nobody can make a line',
    esc: 'The menu: restart, resign, change a level, go home or quit',
  },
  'The coach': {
    x: 'A hint: first the idea, then the move, which is marked ★',
    z: 'Mark threats: ++ wins, !! must be blocked, ?? loses at once; + and ! are for a small board',
    v: 'Analysis: rate the moves, and try lines for any seat. The page Study has its keys',
    r: 'After a game, or in the history: review it',
    n: 'After a game against a bot: the next game at your level',
  },
  'In a review': {
    'enter  1-6': 'The next key moment; the one of that number. Or click it',
    '←→  ↑↓': 'Step through the moves; go through every mistake',
    'r  b  t': 'Show the refutation; show the better line; try again',
    'd  e  +': 'Deepen the review; export it; make it a study',
  },
  'In Progress': {
    '↑↓ enter': 'Choose a game, and play it at your level',
    '1  2  z': 'Puzzles of the two motifs that you miss most; of every motif',
    p: 'Practise the mistakes that are due',
  },
  Online: {
    '=  u': 'Offer a draw, and ask for a takeback. The same keys accept',
    x: 'Decline an offer, or withdraw your own',
    z: 'Claim the round, when the player to move has left',
    enter: 'After the game: offer a rematch, or accept one',
    esc: 'The menu: resign, abort, or copy the link for someone to watch',
  },
  'In a lobby': {
    '1 to 7': 'Look for an opponent at that clock. g changes the game, and r makes it rated',
    '←→ enter': 'Go to the other list; answer a seek or a challenge, or open a game',
    'i  x': 'The profile of the selected player; decline or withdraw a challenge',
    '>  <': 'In a slow game: your next game that waits; back to the lobby',
    l: 'After a game, or while you watch: back to the lobby',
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

const STUDY_KEYS: Keys = {
  'In the analysis view and in a study': {
    'b2 enter': 'Play a move, or click its square. Another move than the next makes a variation',
    tab: 'Give the arrows to the board, the moves or the best lines',
    '←→  ↑↓': 'In the moves: back and forward; the other variations. Or click a move',
    'u  y  [  ]': 'The same four, wherever the arrows are',
    'home  end': 'The start, and the end of the line',
    '↑↓ enter': 'In the best lines: see one on the board, and add it. Or point at it, and click',
    space: 'Play the best move',
    '-  ~': 'The engine on or off; search without end',
    '%  *  #': 'Rate every move; list the threats; number the marks',
    'pgup  pgdn': 'Scroll a long comment, or else the moves, as the wheel does',
    '/': 'The menu: all of these, and edit the position, play a bot, invite a friend, copy a link or the diagram, save a picture',
  },
  'In the analysis view': {
    x: 'Play in the game itself the turn that you tried first',
    z: 'Go back to where the analysis began',
    '+': 'Save the game and all that you tried as a study',
  },
  'In a study': {
    ';': 'Write a comment. Esc ends it, and keeps it',
    '!': 'Mark the move: ! ? !! ?? !? or ?!',
    '^  =': 'Promote the variation by one level; make it the main line',
    x: 'Delete the move and all that follows it',
    'z  Z': 'Undo and redo a change',
    '/': 'The menu also renames the study, and exports it',
  },
  'In the editor': {
    '←↑↓→ enter': 'Put the brush on a square, or take the same mark off. A click does too',
    tab: 'The next brush. In Quarto, a click on the tray also picks one',
    'x a1 o b2': 'Type brushes and squares, then Enter. The brush - erases',
    'x../.o./...': 'Type or paste a whole diagram',
    backspace: 'Erase the square',
    '=': 'Who moves',
    '<  >': "Ultimate's next board, or Quarto's piece in hand",
    'u  _': 'Undo; clear the board',
    '+': 'Analyse the position, as a new study',
    '/': 'The menu: play a bot, invite a friend, copy a link or the diagram, save a picture',
  },
};

const keyLines = (table: Keys, { width }: Size, theme: Theme): string[] =>
  Object.entries(table)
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

const LOBBY_QUESTIONS: typeof QUESTIONS = [
  {
    question: 'How do I find an opponent?',
    answer:
      'Choose Lobby, and press the number of a clock. The server pairs you with someone who wants the same game and is rated near you. If nobody comes, you can play the computer while it goes on looking.',
  },
  {
    question: 'Do I need an account?',
    answer:
      'No, your first game makes you a guest. Under Account you can keep your name with a passphrase. Then you can sign in elsewhere, be challenged by name, and make tournaments.',
  },
  {
    question: 'What does a question mark after a rating mean?',
    answer:
      'Each game has its own rating, which starts at 1500. With a question mark it is not settled yet, and until it is, the leaderboard leaves you out.',
  },
  {
    question: 'How do slow games work?',
    answer:
      'Each turn has days, so you can quit, and have many games at once. The lobby lists first those that wait for you. After your move, > opens the next.',
  },
  {
    question: 'How do tournaments work?',
    answer:
      'Everyone plays everyone. Open one in the lobby or by its link, and press j. Keep inarow open, and you are taken to each game. Make your first move within a minute, or you forfeit.',
  },
  {
    question: 'Can my own bot play here?',
    answer: 'Yes. inarow seek GAME -p PLAYER puts it into the lobby; see inarow seek --help.',
  },
];

const questionLines = (questions: typeof QUESTIONS, { width }: Size, theme: Theme): string[] =>
  questions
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
  { id: 'keys', tab: 'Keys', title: 'Keys', lines: (room, theme) => keyLines(KEYS, room, theme) },
  {
    ...{ id: 'study', tab: 'Study', title: 'Analysis, studies and the editor' },
    lines: (room, theme) => keyLines(STUDY_KEYS, room, theme),
  },
  {
    ...{ id: 'questions', tab: 'Questions', title: 'Common questions' },
    lines: (room, theme) => questionLines([...QUESTIONS, ...ownQuestions()], room, theme),
  },
  {
    ...{ id: 'lobby', tab: 'Lobby', title: 'The lobby, ratings and tournaments' },
    lines: (room, theme) => questionLines(LOBBY_QUESTIONS, room, theme),
  },
];
