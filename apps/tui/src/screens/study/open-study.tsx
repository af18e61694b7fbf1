import type { Thinker } from '@inarow/session';
import { StudyBoard, studyOfRecord, StudyStore } from '@inarow/session/study';
import type { AppStore } from '../../app-store.js';
import type { App, StudyOpening } from '../../ui/app-context.js';
import { StudyScreen } from './study.js';

/** What `App.study` does. */
export async function openStudy(
  app: AppStore,
  thinker: Thinker,
  source: Parameters<App['study']>[0],
  { at, news, file }: StudyOpening,
): Promise<void> {
  const store = new StudyStore(app.store);
  const wanted =
    'position' in source ? (await store.add(studyOfRecord(source, file))).study : source;
  const opened = (await store.load(wanted.id)) ?? ('tree' in wanted ? wanted : null);
  if (!opened) return app.tell('That study has been deleted, or cannot be read.');
  app.open(<StudyScreen board={new StudyBoard(opened, { store, thinker, at })} />);
  if (news) app.tell(news, 'accent');
}
