/** A file of the build, such as a worker. Whatever imports this lies in the build or its `chunks`. */
export const distFile = (name: string): URL =>
  new URL(/\/chunks\/[^/]+$/.test(import.meta.url) ? `../${name}` : name, import.meta.url);
