/** A message that floats over the page. */
export interface Notice {
  readonly text: string;
  /** A problem stays until it is dismissed or replaced. Other news goes by itself. */
  readonly kind: 'problem' | 'news';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const NEWS_MS = 4000;
const MOST_SHOWN = 3;

export class Notices {
  shown = $state.raw<readonly Notice[]>([]);

  show(notice: Notice): void {
    const others = this.shown.filter(({ text }) => text !== notice.text);
    this.shown = [...others, notice].slice(-MOST_SHOWN);
    if (notice.kind === 'news' && !notice.action) setTimeout(() => this.dismiss(notice), NEWS_MS);
  }

  problem(text: string): void {
    this.show({ text, kind: 'problem' });
  }

  news(text: string): void {
    this.show({ text, kind: 'news' });
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}
