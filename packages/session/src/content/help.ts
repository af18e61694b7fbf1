import { BOTS, LEVELS } from '@inarow/ai/catalogue';
import type { Game } from '@inarow/engine';
import { lineRuleOf, openingOf } from '@inarow/engine/internal';
import { capitalised } from './grammar.js';
import { DRAWS_THAT_END_A_MATCH } from '../match/match.js';
import { SCALE_TEXT } from '../setup/scale.js';
import type { Scene } from './scene.js';

/** One game's rules. Each app draws the diagram with its own board. */
export interface RulesPage {
  /** The game's name, or `renju` for the rules and openings of k in a row. */
  readonly id: string;
  readonly title: string;
  /** For a tab or a link. */
  readonly shortTitle: string;
  readonly paragraphs: readonly string[];
  readonly diagram: Scene & { readonly caption: string };
  /** How a move is typed. */
  readonly notation: string;
}

export const RULES: readonly RulesPage[] = [
  {
    id: 'mnk',
    title: 'Tic-tac-toe, gomoku and k in a row',
    shortTitle: 'In a row',
    paragraphs: [
      'Take turns marking an empty square. The first to fill a straight line of the right length wins: across, down or diagonally. A longer line wins too, and a full board with no line is a draw.',
      'Tic-tac-toe is three in a row on 3x3, and gomoku is five in a row on 15x15. You can pick any board up to 20x20, any length of line, and two to four players.',
    ],
    diagram: {
      game: 'tictactoe',
      moves: 'b2 a2 a3 c1 c3 b3 a1',
      caption: 'X wins on the diagonal from a1 to c3.',
    },
    notation:
      'Type a square such as b2 (a1 is the bottom left), or its number, from 1 at the top left.',
  },
  {
    id: 'renju',
    title: 'Renju, exact five and the openings',
    shortTitle: 'Renju',
    paragraphs: [
      'In plain gomoku Black, who moves first, can force a win. These rules and openings even the game out, and any rule goes with any opening.',
      'Renju: Black wins only with exactly five, and may not play a point that makes two open threes, two fours, or six or more in a row, unless it also makes five. The board marks these forbidden points. White may play anywhere, and wins with five or more.',
      'Standard: only exactly five wins, for both players. Caro: the same, and a five that the opponent has blocked at both ends does not win.',
      "Pro: Black starts on the centre, and Black's second stone goes outside the central 5x5 square. In Long Pro that square is 7x7.",
      'Swap: the starter places two black stones and a white one, and the other player takes Black or White. Swap2: that player may instead add a white and a black stone, and then the starter chooses. White moves next.',
    ],
    diagram: {
      game: 'renju:size=9',
      moves: 'c5 d4 d5 c6 e4 f3 e3 g6',
      caption: 'Black may not play e5: it would make two open threes.',
    },
    notation:
      'Type a square such as h8 (a1 is the bottom left). To choose in a swap opening, type black, white or more, or just b, w or m.',
  },
  {
    id: 'ultimate',
    title: 'Ultimate tic-tac-toe',
    shortTitle: 'Ultimate',
    paragraphs: [
      'Nine small boards make one big one. Three in a row wins a small board for good, and three won boards in a row win the game.',
      'The square you pick sends your opponent to the small board in the same place: play a top-right square, and they must play in the top-right board. The first move is free, and so is a move that is sent to a full board.',
      'A won board closes, and whoever is sent to one may play anywhere. New game also offers the rule that a won board stays open. The first player then has a forced win, which Max knows. The heading of a game says which rule it has.',
    ],
    diagram: {
      game: 'ultimate:won=closed',
      moves: '44 40 04 48 84 42',
      caption: 'O took the top-right square of a board, so X must play in the top-right board.',
    },
    notation:
      'Type a square such as e5, or a board and a square from 0 to 8, as in 48. When the board is forced, the square is enough.',
  },
  {
    id: 'quarto',
    title: 'Quarto',
    shortTitle: 'Quarto',
    paragraphs: [
      'The 16 pieces all differ: short or tall, white or black, round or square, hollow or solid. They belong to nobody. Whoever completes a row, column or diagonal of four that are alike in any one way wins.',
      'Your opponent chooses the piece that you place. Then you choose theirs. So look for a piece to give that completes no line.',
      'Two rules are optional: a 2x2 block can count as a line, and a line can have to be called. Call it before you give a piece, or your opponent may call it and win.',
    ],
    diagram: {
      game: 'quarto',
      moves: 'TWCH a3 SBQH c1 TBQD b3 SWCD a2 TWQD c3 TBCH d3',
      caption: 'The four pieces in row 3 are all tall: Quarto!',
    },
    notation:
      'Type a square such as b2 to place. To give, type four letters: Short or Tall, White or Black, Circle or sQuare, Hollow or soliD.',
  },
];

export function rulesOf(game: Game): RulesPage | undefined {
  const isPlain = lineRuleOf(game) === 'freestyle' && openingOf(game) === 'free';
  return RULES.find(({ id }) => id === (isPlain ? game.name : 'renju'));
}

/** Common questions, for both apps. Each app adds its own, such as where games are kept. */
export const QUESTIONS: readonly { readonly question: string; readonly answer: string }[] = [
  {
    question: 'Which level should I pick?',
    answer: BOTS.slice(0, LEVELS.length)
      .map(({ name, description }) => `${capitalised(name)}: ${description.replace(/\.$/, '')}.`)
      .join(' '),
  },
  {
    question: 'How do I get an opponent of my own strength?',
    answer:
      'Choose My level. You then play the ladder, a bot that plays at any rating and errs as people do, at your own rating. About five games find it. New game also offers the ladder, at a rating of your choice.',
  },
  {
    question: 'How is my rating worked out?',
    answer: `Each game has its own, from the games that you finish against the ladder and the levels. A game with a hint, an undo or other help does not count. It has a ? until it has settled. ${SCALE_TEXT}`,
  },
  {
    question: 'Why can I never beat Hard at tic-tac-toe?',
    answer:
      'With best play the game is a draw, and Hard sees to the end. Easy and Medium can be beaten, and so can Hard on bigger boards.',
  },
  {
    question: 'How does a match work?',
    answer: `Rounds are played until someone has the wins that you chose, and the starter changes every round. ${DRAWS_THAT_END_A_MATCH} draws in a row also end it, and then the player with the most wins takes it.`,
  },
  {
    question: 'Can I take a move back?',
    answer:
      'Yes. Undo goes back to your last turn, even after the round has ended, and takes its point back. The history notes that you used it. Online, the others have to agree.',
  },
  {
    question: 'How do I get help during a game?',
    answer:
      'Ask for a hint: it gives the idea first, and the move if you ask again. Threat marks show what happens at once: ++ wins, !! has to be blocked, and ?? loses. In Ultimate, + and ! are the same for a small board. Analysis rates every move, and lets you try moves for any seat. The history counts games with help apart from the others.',
  },
  {
    question: 'What do the numbers in an analysis mean?',
    answer:
      'A number is the score that the player to move can expect, out of 100, a draw being shared. W3 is a proven win in three of their turns, L2 a loss in two of the winner, and D a draw.',
  },
  {
    question: 'How does a review judge a move?',
    answer:
      'Where the result is proven, a move that changes it is a blunder (??). Elsewhere, losing 5 points of expected score is an inaccuracy (?!), 10 a mistake (?) and 15 a blunder.',
  },
  {
    question: 'What are key moments and accuracy?',
    answer:
      "A review opens with each player's costliest mistakes, at most three, and a run of slips counts as one. The signs on the board show what the reason speaks of, and Try again puts you back before each moment. Accuracy is 100% for play that gives nothing away.",
  },
  {
    question: 'How do puzzles work?',
    answer:
      'Find a win within the given number of your own turns; any move that wins in time is right. In a defence, find the one move that holds. A wrong move, a hint or a skip ends your streak. Your first try at each puzzle changes your puzzle rating for that game, and new puzzles are chosen near it. The daily puzzle is the same for everyone, and changes at midnight UTC.',
  },
  {
    question: 'How do I practise my own mistakes?',
    answer:
      'The key moments of your games become exercises, under Your mistakes in Puzzles. One that you put right comes back turned or mirrored, after longer and longer waits. Progress shows how many are due, and the two motifs that you miss most.',
  },
  {
    question: 'What happens if one of three players resigns?',
    answer: 'The round ends. That player loses, and the others draw.',
  },
  {
    question: 'Do I lose my game if I leave?',
    answer: 'No. Every move is saved at once, and Continue brings back the whole match.',
  },
  {
    question: 'Can I open games from other programs?',
    answer:
      'Yes. Import, in History, reads SGF, .psq, .rec, .pos and .lib files, links and pasted moves. Five in a row can be exported as SGF or .psq.',
  },
];

export const ABOUT: readonly string[] = [
  'inarow plays tic-tac-toe, gomoku, renju, k in a row, Ultimate tic-tac-toe and Quarto, in the terminal and the browser, against people or against bots that run from beatable to perfect.',
  'It needs no account, and your games stay on your device. Only an online game is also kept by its server. It is free software under the MIT licence.',
  "Quarto is Blaise Müller's game, and its name is a trademark of its publisher, Gigamic.",
];
