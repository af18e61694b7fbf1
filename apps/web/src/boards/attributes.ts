import type { Attachment } from 'svelte/attachments';

/**
 * Sets an element's attributes from an object, such as a box. Spreading the object would do the same,
 * but brings 2 kB of Svelte's code for forms and events into `<inarow-board>`.
 */
export const withAttributes =
  (attributes: object): Attachment =>
  (element) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
  };
