/**
 * The game flow that the terminal and the web app share. It loads no search: see `./worker`.
 *
 * @packageDocumentation
 */
export { BOTS, ladderOf, LEVELS } from '@inarow/ai/catalogue';
export {
  clockText,
  LOW_TIME,
  SLOW_CLOCKS,
  timeControlText,
  untilClockChanges,
  USUAL_CLOCKS,
} from './content/clocks.js';
export { readDate } from './content/dates.js';
export { colourOfSeat, colourOfSide, ownerOf } from './content/games/colours.js';
export { forbiddenAt, forbiddenIn, forbiddenText } from './content/games/forbidden.js';
export type { Dimension, RuleOption } from './content/games/guide.js';
export { ruleOptionsOf } from './content/games/guides.js';
export { addedGame, colourOfPiece, whyNoDiagram, whyNoPicture } from './content/games/added.js';
export {
  landingsIn,
  landingsOn,
  lastSquareOf,
  listedMoves,
  pictureLines,
  playsColumns,
  squareOfMove,
  type Landing,
} from './content/games/landings.js';
export { sampleOf } from './content/sample.js';
export { choicesIn, describeMove, openingAreaIn, openingText } from './content/games/opening.js';
export { describePiece } from './content/games/quarto.js';
export { smallBoardOf } from './content/games/ultimate.js';
export { capitalised, inWords, plural } from './content/grammar.js';
export { ABOUT, QUESTIONS, RULES, rulesOf, type RulesPage } from './content/help.js';
export { LESSON_TITLES, type LessonId } from './content/lesson-titles.js';
export {
  lessonRound,
  LESSONS,
  tryLessonMove,
  type Lesson,
  type LessonReply,
  type LessonStep,
} from './content/lessons.js';
export { phaseText, presenceText, spectatorsText } from './content/online.js';
export { positionOf, type Scene } from './content/scene.js';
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
  sideText,
  statusText,
  targetText,
  taskText,
} from './content/wording.js';
export { SYSTEM, type Environment } from './environment.js';
export type { OutsidePlayers } from './hosts/bot-driver.js';
export { changePlayers, pauseForNow, playMove, takeOffer } from './hosts/commands.js';
export type { Change, Listener, MatchHost } from './hosts/host.js';
export { LocalHost, type LocalHostOptions } from './hosts/local-host.js';
export { playOnOffer, type MatchOffer, type MatchOfferId } from './hosts/offers.js';
export type { OnlineState, Presence } from './hosts/online-state.js';
export { moveDelay, SPEEDS, wait, type Speed } from './hosts/pace.js';
export type { MatchState } from './hosts/state.js';
export { apply, type Action } from './match/apply.js';
export { runningSeat, timesLeft } from './match/clock.js';
export { covers, traceOf } from './match/copies.js';
export {
  currentRound,
  gameOf,
  isPlayed,
  isSeries,
  isUnfinished,
  lastPlayedIndex,
  MOST_WINS,
  playersOf,
  scoreOf,
  type Match,
  type Score,
} from './match/match.js';
export {
  COLOURS,
  HUMAN,
  isComputer,
  isHere,
  isHuman,
  readOccupant,
  rungOf,
  type Colour,
  type Contestant,
  type IsOutside,
} from './match/players.js';
export {
  hasBegun,
  movedTo,
  newRound,
  playerIn,
  playerToMove,
  winnerOf,
  type Round,
} from './match/round.js';
export { withProgramsOf, withSeats } from './match/seats.js';
export { readTimeControl } from './match/time-control.js';
export { turnsOf, type Turn } from './match/turns.js';
export { isOpen, offerIn, unless, type Offer } from './offer.js';
export { Queue } from './queue.js';
export { clamp, range } from './range.js';
export { restoreSettings, splitSettings, writeBackup } from './saving/backup.js';
export { commentsAfter } from './saving/clock-comments.js';
export type { Listing } from './saving/count-once.js';
export { History, type HistoryState } from './saving/history.js';
export {
  fileNameOf,
  hasOtherFormats,
  readMatches,
  reviewFileNameOf,
  roundOfRecord,
  streamMatches,
  writeMatch,
} from './saving/match-records.js';
export { MatchStore, type Addition } from './saving/match-store.js';
export type { OpenMatch } from './saving/online-store.js';
export { recordOf as recordOfRound } from './saving/round-record.js';
export { preference, type Settings } from './saving/settings.js';
export { memoryStorage, type Storage } from './saving/storage.js';
export type { Counts, Tally } from './saving/tally.js';
export {
  DEFAULT_LEVEL,
  dimensionsOf,
  shortStartOf,
  withDimension,
  withGame,
  withPlayersOf,
  withRule,
} from './setup/form.js';
export { linkTo, readLink } from './setup/link.js';
export { fillMarkers, LONGEST_NAME, whyBadName } from './setup/names.js';
export { newMatch, playOnFrom } from './setup/new-match.js';
export {
  addedPresets,
  GAMES,
  gamesToPlay,
  MODES,
  NAMED_GAMES,
  quickSetup,
  setupAgainst,
  VARIANTS,
  type Preset,
} from './setup/presets.js';
export { levelRatings, levelsText, middleRung, rungSpec, SCALE_TEXT } from './setup/scale.js';
export {
  setupProblems,
  startMatch,
  unnamedPeople,
  type PlayerSetup,
  type Setup,
  type SetupProblem,
  type StartOptions,
} from './setup/setup.js';
export type { Thinker } from './thinking/jobs.js';
export type { FromWorker, ToWorker } from './thinking/messages.js';
export { WorkerThinker, type StartWorker } from './thinking/worker-thinker.js';
