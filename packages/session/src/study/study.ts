/** A study is a record with a name and an id, and is stored and exported as one. */
import type { GameRecord, MoveNode, Position } from '@inarow/engine';
import { printable, tagValue, treeOf, withTree } from '@inarow/engine/internal';
import { gameTitle } from '../content/wording.js';
import type { Environment } from '../environment.js';
import { digest } from '../match/ids.js';
import type { Round } from '../match/round.js';
import { recordOf } from '../saving/round-record.js';

export interface Study {
  /** The same in every copy, and safe as a file name. */
  readonly id: string;
  readonly name: string;
  /** The starting position, and the players and result of the game that the study came from. */
  readonly source: GameRecord;
  readonly tree: MoveNode;
}

export const STUDY_ID = /^[a-z0-9]{14}$/;
export const LONGEST_STUDY_NAME = 100;

const OWN_TAG = /^(study|studyid|updated|treesize)$/i;
/** They would make an exported study pass for a round of the match. */
const MATCH_TAG = /^(match|round|roundid|redo|wins|seed|empty|(settings|keptreview)\d+)$/i;

export const tidyName = (name: string): string =>
  [...printable(name).trim()].slice(0, LONGEST_STUDY_NAME).join('').trim();

/** What a record calls itself. Empty if it has no name, title or players. */
function ownName({ position, tags }: GameRecord): string {
  const players = Array.from({ length: position.game.seats }, (_, at) =>
    tagValue(tags, `Player${at + 1}`),
  );
  const pairing =
    players.every(Boolean) && `${gameTitle(position.game)}: ${players.join(' against ')}`;
  const names = [tagValue(tags, 'Study'), tagValue(tags, 'Title'), pairing];
  return names.map((name) => tidyName(name || '')).find(Boolean) ?? '';
}

/** A file's name without its folder and its ending. */
const stemOf = (file: string): string => tidyName(file.replace(/^.*[/\\]|\.\w+$/g, ''));

/** Whether an import belongs among the studies. A plain game, or a round of a match, belongs in History. */
export const isStudy = ({ tags, tree, position }: GameRecord): boolean =>
  tagValue(tags, 'Study') !== undefined ||
  ((tree !== undefined || position.setup !== null) && tagValue(tags, 'Match') === undefined);

/**
 * A record with no id of its own gets one from its contents, so a second import finds the first. One
 * with no name of its own is named after its `file`.
 */
export function studyOfRecord(record: GameRecord, file = ''): Study {
  const { position, result, termination, tags } = record;
  const tree = treeOf(record);
  const name = ownName(record);
  const id = tagValue(tags, 'StudyId') ?? '';
  const kept = Object.entries(tags).filter(([tag]) => !OWN_TAG.test(tag) && !MATCH_TAG.test(tag));
  return {
    id: STUDY_ID.test(id) ? id : digest(position, name, tree),
    name: name || stemOf(file) || `${gameTitle(position.game)} study`,
    source: { position, result, termination, tags: Object.fromEntries(kept), comments: [] },
    tree,
  };
}

/** Whether a study is only an empty board, and so not yet worth storing. */
export const isBlank = ({ source, tree }: Study): boolean =>
  source.position.setup === null && tree.children.length === 0;

export function recordOfStudy({ id, name, source, tree }: Study): GameRecord {
  return withTree({ ...source, tags: { Study: name, StudyId: id, ...source.tags } }, tree);
}

/**
 * The study of a position or a game. To ask for it again leads to the same one, with the notes that it
 * has by then. Only an empty board begins a new study each time.
 */
export function newStudy(from: GameRecord, { now, random }: Environment): Study {
  const study = studyOfRecord(from);
  return isBlank(study) ? { ...study, id: digest(now(), random()) } : study;
}

export const studyOfPosition = (position: Position, environment: Environment): Study =>
  newStudy({ position, result: null, termination: null, tags: {}, comments: [] }, environment);

/** A study of a game, with the variations of `tree` if it is given, as `Explorer.work` does. */
export function studyOfRound(
  { round, tree }: { readonly round: Round; readonly tree?: MoveNode },
  environment: Environment,
): Study {
  return newStudy({ ...recordOf(round, {}), ...(tree && { tree }) }, environment);
}
