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
const MATCH_TAG = /^(match|round|roundid|redo|wins|seed|empty|settings\d+)$/i;

export const tidyName = (name: string): string =>
  [...printable(name).trim()].slice(0, LONGEST_STUDY_NAME).join('').trim();

function usualName({ position, tags }: GameRecord): string {
  const players = Array.from({ length: position.game.seats }, (_, at) =>
    tagValue(tags, `Player${at + 1}`),
  );
  const title = gameTitle(position.game);
  return players.every(Boolean) ? `${title}: ${players.join(' against ')}` : `${title} study`;
}

/** Whether an import belongs among the studies. A plain game, or a round of a match, belongs in History. */
export const isStudy = ({ tags, tree, position }: GameRecord): boolean =>
  tagValue(tags, 'Study') !== undefined ||
  ((tree !== undefined || position.setup !== null) && tagValue(tags, 'Match') === undefined);

/** A record with no id of its own gets one from its contents, so a second import finds the first. */
export function studyOfRecord(record: GameRecord): Study {
  const { position, result, termination, tags } = record;
  const tree = treeOf(record);
  const name = tidyName(tagValue(tags, 'Study') ?? '') || tidyName(usualName(record));
  const id = tagValue(tags, 'StudyId') ?? '';
  const kept = Object.entries(tags).filter(([tag]) => !OWN_TAG.test(tag) && !MATCH_TAG.test(tag));
  return {
    id: STUDY_ID.test(id) ? id : digest(position, name, tree),
    name,
    source: { position, result, termination, tags: Object.fromEntries(kept), comments: [] },
    tree,
  };
}

export function recordOfStudy({ id, name, source, tree }: Study): GameRecord {
  return withTree({ ...source, tags: { Study: name, StudyId: id, ...source.tags } }, tree);
}

/** A study that is nobody's copy. It is stored once it is opened, unless it is an empty board. */
export const newStudy = (from: GameRecord, { now, random }: Environment): Study => ({
  ...studyOfRecord(from),
  id: digest(now(), random()),
});

export const studyOfPosition = (position: Position, environment: Environment): Study =>
  newStudy({ position, result: null, termination: null, tags: {}, comments: [] }, environment);

/** A study of a game, with the variations of `tree` if it is given, as `Explorer.work` does. */
export function studyOfRound(
  { round, tree }: { readonly round: Round; readonly tree?: MoveNode },
  environment: Environment,
): Study {
  return newStudy({ ...recordOf(round, {}), ...(tree && { tree }) }, environment);
}
