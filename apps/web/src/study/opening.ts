// Which study an address stands for.
import type { GameRecord, Result } from '@inarow/engine';
import { accepted, type Path } from '@inarow/engine/internal';
import {
  newStudy,
  StudyStore,
  studyOfPosition,
  type StoredStudy,
  type Study,
} from '@inarow/session/study';
import type { App } from '../app.svelte.js';
import { readStudyAddress, studyAddress } from './addresses.js';

export interface StudyOpening {
  readonly study: StoredStudy | Study;
  readonly at: Path;
}

/** A study on its way to its page. The page stores it, and shows it even where nothing can be stored. */
let handed: Study | null = null;

export function openStudy(app: App, from: Study | GameRecord, at: Path): void {
  handed = 'source' in from ? from : newStudy(from, app.store.environment);
  app.goTo(studyAddress(handed.id, at));
}

/** Null if there is no such study on this device. */
export async function findStudy(
  { store }: App,
  rest: string,
): Promise<Result<StudyOpening | null>> {
  const given = handed;
  handed = null;
  const address = readStudyAddress(rest);
  if (!address.ok) return address;
  const studies = new StudyStore(store);
  if ('position' in address.value) {
    const { position } = address.value;
    const study = studyOfPosition(position, store.environment);
    return accepted({ study: (await studies.load(study.id)) ?? study, at: position.moves });
  }
  const { id, at } = address.value;
  const study = (await studies.load(id)) ?? (given?.id === id ? given : null);
  return accepted(study && { study, at });
}
