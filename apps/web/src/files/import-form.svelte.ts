import type { ReadWarning } from '@inarow/engine';
import type { ImportChoices } from '@inarow/session/files';
import type { App } from '../app.svelte.js';
import type { ImportSource } from './importing.js';
import { takeImport } from './take-import.js';

/** What the Import dialog holds. A drop on the page can fill it, when it needs a choice. */
class ImportForm {
  text = $state('');
  /** Files that wait for a choice. */
  files = $state.raw<readonly File[]>([]);
  choices = $state.raw<ImportChoices>({});
  problem = $state.raw<ReadWarning | null>(null);
  showsChoices = $state(false);
  isReading = $state(false);

  async take(app: App, source: ImportSource): Promise<void> {
    if (this.isReading) return;
    this.isReading = true;
    try {
      this.refuse(source, await takeImport(app, source, this.choices));
    } finally {
      this.isReading = false;
    }
  }

  refuse(source: ImportSource, problem: ReadWarning | null): void {
    if (!problem) return this.clear();
    this.problem = problem;
    this.showsChoices ||= problem.settledBy.length > 0;
    // After a wrong choice, the files are still there for the right one.
    this.files = typeof source !== 'string' && this.showsChoices ? source : [];
    if (typeof source === 'string') this.text = source;
  }

  clear(): void {
    [this.text, this.files, this.choices] = ['', [], {}];
    [this.problem, this.showsChoices] = [null, false];
  }
}

export const importForm = new ImportForm();

/** Takes what was dropped or pasted on the page, and opens the dialog if it needs a choice. */
export async function takeDropped(app: App, source: ImportSource): Promise<void> {
  if (app.dialog === 'import') return importForm.take(app, source);
  const problem = await takeImport(app, source);
  if (problem === null) return;
  if (problem.settledBy.length === 0) return app.notices.problem(problem.message);
  importForm.refuse(source, problem);
  app.dialog = 'import';
}
