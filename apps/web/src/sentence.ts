import { capitalised } from '@inarow/session';

/** A reason from the engine or the session, which may already be a question, as a sentence. */
export const sentence = (text: string): string =>
  capitalised(/[.?!]$/.test(text) ? text : `${text}.`);
