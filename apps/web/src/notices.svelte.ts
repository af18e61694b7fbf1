import { sentence } from './sentence.js';

/** A message at the top of the page. */
export interface Notice {
  readonly text: string;
  /**
   * News without an action goes by itself. A problem with something that the user tried goes when
   * they move on, work when it is done, and a warning only when it is dismissed.
   */
  readonly kind: 'news' | 'work' | 'problem' | 'warning';
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** News stays for this long, and a little longer for each character. */
const NEWS_MS = 3000;
const READING_MS = 40;
/** Work that is done sooner than this needs no message. */
const QUICK_MS = 300;
const MOST_SHOWN = 3;

/** Whether a notice stays until the user does something, rather than going by itself. */
export const isLasting = ({ kind, action }: Notice): boolean =>
  kind === 'problem' || kind === 'warning' || action !== undefined;

export class Notices {
  shown = $state.raw<readonly Notice[]>([]);

  show(notice: Notice): void {
    const others = this.shown.filter(({ text }) => text !== notice.text);
    // A notice with an action, such as Undo, is never pushed out by newer ones.
    this.shown = [...others, notice].filter(
      ({ action }, at, all) => action || at >= all.length - MOST_SHOWN,
    );
    if (notice.kind === 'news' && !notice.action) {
      setTimeout(() => this.dismiss(notice), NEWS_MS + READING_MS * notice.text.length);
    }
  }

  problem(text: string): void {
    this.show({ text: sentence(text), kind: 'problem' });
  }

  warning(text: string): void {
    this.show({ text, kind: 'warning' });
  }

  clearProblems(): void {
    this.shown = this.shown.filter(({ kind }) => kind !== 'problem');
  }

  news(text: string): void {
    this.show({ text, kind: 'news' });
  }

  /** Shows `text` for as long as slow work goes on. */
  async during<Value>(text: string, work: Promise<Value>): Promise<Value> {
    const notice: Notice = { text, kind: 'work' };
    const timer = setTimeout(() => this.show(notice), QUICK_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      this.dismiss(notice);
    }
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}
