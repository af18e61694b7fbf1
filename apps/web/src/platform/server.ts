/** Whether the page came from `inarow serve`, which adds this tag, and not from a static host. */
export const hasServer = (): boolean =>
  document.querySelector('meta[name="inarow-server"]') !== null;

/** The folder of the page, which is also the address of its server if it has one. */
export const siteAddress = (): string => new URL('./', location.href).href;
