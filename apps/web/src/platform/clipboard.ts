/**
 * Copies the text of a field, and resolves to whether that worked. If it did not, the text is left
 * selected, to be copied by hand.
 */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no `navigator.clipboard`, and only this older way to copy.
    const focused = document.activeElement;
    field.focus();
    field.select();
    const isCopied = document.execCommand('copy');
    if (isCopied && focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}

export const copyNews = (what: string, isCopied: boolean): string =>
  isCopied
    ? `The ${what} is copied.`
    : `The browser would not copy the ${what}. Select it and copy it by hand.`;
