import { WorkerThinker } from '@inarow/session';
import { guardPresses } from '@inarow/web/presses/guard.js';
import '@inarow/web/styles/index.css';
import { mount, unmount } from 'svelte';
import { ATTRIBUTES, type AttributeName } from './attributes.js';
import './host.css';
import Root from './Root.svelte';
import { startWorker } from './start-worker.js';
import { Table } from './table.js';

/** Every style of the bundle. The build fills it in. */
declare const BUNDLED_STYLES: string;

/** A sheet that is adopted needs no exception in the page's content security policy. */
function sheetFor(document: Document): CSSStyleSheet {
  const sheet = new (document.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(BUNDLED_STYLES);
  return sheet;
}

/** The property that reflects an attribute. */
const reflecting = (name: AttributeName): PropertyDescriptor & ThisType<HTMLElement> => ({
  configurable: true,
  enumerable: true,
  get() {
    const text = this.getAttribute(name);
    if (name === 'controls') return text !== null;
    return name === 'seat' || name === 'at' ? (text?.trim() ? Number(text) : null) : text;
  },
  set(value: unknown) {
    // Some frameworks pass a bare attribute on as an empty string.
    if (name === 'controls') this.toggleAttribute(name, value === '' || !!value);
    else if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, Array.isArray(value) ? value.join(' ') : String(value));
  },
});

export function defineBoard(): void {
  class InarowBoard extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;

    readonly #shadow = this.attachShadow({ mode: 'open' });
    readonly #thinker = new WorkerThinker(startWorker);
    readonly #table: Table = new Table(this.#thinker, {
      show: (scene) => this.#view?.show(scene),
      move: (detail) => this.dispatchEvent(new CustomEvent('move', { detail, bubbles: true })),
      step: (detail) => this.dispatchEvent(new CustomEvent('step', { detail, bubbles: true })),
    });
    #view: ReturnType<typeof Root> | null = null;

    constructor() {
      super();
      // Its listeners go with the shadow root, so they need never be removed.
      guardPresses(this.#shadow);
    }

    attributeChangedCallback(name: AttributeName, _: string | null, text: string | null): void {
      this.#table.set(name, text);
    }

    connectedCallback(): void {
      // A property that was set before this script ran would hide the one that reflects.
      for (const name of ATTRIBUTES.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      // The browser empties the list when the element moves to another document.
      if (this.#shadow.adoptedStyleSheets.length === 0) {
        this.#shadow.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
      }
      this.#view ??= mount(Root, { target: this.#shadow, props: { table: this.#table } });
      this.#table.open();
    }

    disconnectedCallback(): void {
      this.#table.close();
      this.#thinker.close();
      if (this.#view) void unmount(this.#view);
      this.#view = null;
    }
  }

  for (const name of ATTRIBUTES)
    Object.defineProperty(InarowBoard.prototype, name, reflecting(name));
  customElements.define('inarow-board', InarowBoard);
}
