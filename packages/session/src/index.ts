/**
 * The game flow that the terminal and the web app share. It loads no search: see `./worker`.
 *
 * @packageDocumentation
 */
export { BOTS, LEVELS } from '@inarow/ai/catalogue';
export {
  DEFAULT_LEVEL,
  dimensionsOf,
  shortStartOf,
  withDimension,
  withGame,
  withPlayersOf,
  withRule,
} from './form.js';
export type { Dimension, RuleOption } from './games/guide.js';
export { ruleOptionsOf } from './games/guides.js';
export { describePiece } from './games/quarto.js';
export { smallBoardOf } from './games/ultimate.js';
export { capitalised, inWords, plural } from './grammar.js';
export {
  ABOUT,
  positionOf,
  QUESTIONS,
  RULES,
  rulesOf,
  type RulesPage,
  type Scene,
} from './help.js';
export {
  LESSONS,
  tryLessonMove,
  type Lesson,
  type LessonReply,
  type LessonStep,
} from './lessons.js';
export { linkTo, matchAt, readLink } from './link.js';
export {
  currentRound,
  gameOf,
  isSeries,
  isUnfinished,
  MOST_WINS,
  playersOf,
  playOnFrom,
  scoreOf,
  type Match,
  type Score,
} from './match.js';
export { turnsOf, type Turn } from './move-list.js';
export { fillMarkers, LONGEST_NAME } from './names.js';
export { SPEEDS, type Speed } from './pace.js';
export { COLOURS, HUMAN, isHuman, type Colour, type Contestant } from './players.js';
export { GAMES, MODES, quickSetup, type Preset } from './presets.js';
export { clamp, range } from './range.js';
export { withSeats } from './reseat.js';
export { hasBegun, movedTo, playerIn, playerToMove, winnerOf, type Round } from './round.js';
export { Library } from './saving/library.js';
export {
  fileNameOf,
  matchOf,
  readMatches,
  streamMatches,
  writeMatch,
} from './saving/match-records.js';
export { preference, type Settings } from './saving/settings.js';
export { memoryStorage, type Storage } from './saving/storage.js';
export { Session, type Change, type Listener, type SessionOptions } from './session.js';
export {
  setupProblems,
  startMatch,
  type PlayerSetup,
  type Setup,
  type SetupProblem,
  type StartOptions,
} from './setup.js';
export type { SessionState } from './state.js';
export { tallyByLevel, verdictOf, type Tally } from './tally.js';
export type { OutsidePlayers } from './thinking/bot-move.js';
export type { Thinker } from './thinking/jobs.js';
export type { FromWorker, ToWorker } from './thinking/messages.js';
export { WorkerThinker, type StartWorker } from './thinking/worker-thinker.js';
export {
  absenceText,
  assistText,
  DEAD_DRAW_TEXT,
  endingText,
  gameGoal,
  gameSummary,
  gameTitle,
  matchEndText,
  moveText,
  playerLabel,
  rulesInForce,
  scoreText,
  statusText,
  targetText,
  taskText,
} from './wording.js';
