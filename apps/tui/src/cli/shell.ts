/** Text in quotes, as one argument in a shell. */
export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The same, with no quotes where none are needed. */
export const shellWord = (text: string): string =>
  /^[\w./:=,-]+$/.test(text) ? text : quoted(text);
