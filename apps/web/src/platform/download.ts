/** The browser reads the address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/** Offers text, whole or in pieces, to the user as a file. */
export function download(name: string, text: string | string[]): void {
  const link = document.createElement('a');
  // With a text type, some browsers add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob([text].flat(), { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
