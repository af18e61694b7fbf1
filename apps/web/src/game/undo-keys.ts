/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. ⌘ does as Ctrl does. */
export function undoKeyOf(event: KeyboardEvent): 'undo' | 'redo' | null {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return null;
  return key === 'y' || event.shiftKey ? 'redo' : 'undo';
}
