/** Twice the drawing's own size stays sharp on a dense screen. */
const SCALE = 2;

/** The SVG picture at an address as a PNG, or null if the browser cannot make one. */
export async function pngOf(address: string): Promise<Blob | null> {
  try {
    const image = new Image();
    image.src = address;
    await image.decode();
    const canvas = document.createElement('canvas');
    canvas.width = image.naturalWidth * SCALE;
    canvas.height = image.naturalHeight * SCALE;
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
  } catch {
    return null;
  }
}
