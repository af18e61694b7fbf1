/** The browser reads the address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/** Offers text, whole or in pieces, or an image to the user as a file. */
export function download(name: string, contents: string | string[] | Blob): void {
  const link = document.createElement('a');
  // With a text type, some browsers add `.txt` to the name.
  link.href = URL.createObjectURL(
    new Blob([contents].flat(), { type: 'application/octet-stream' }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
