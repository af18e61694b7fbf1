/** A comment such as `[%clk 0:02:58]` is for programs. */
export const isCommand = (comment: string): boolean => /^\s*(\[%[^\]]*\]\s*)+$/.test(comment);

/** A comment ends at `}`, so from format 2 on that character is written `&#125;` inside one. */
export const escapeComment = (text: string): string =>
  text.replace(/\}|&(?=#(?:125|38);)/g, (character) => `&#${character.charCodeAt(0)};`);

export const unescapeComment = (text: string): string =>
  text.replace(/&#(125|38);/g, (_, code: string) => String.fromCharCode(Number(code)));
