/** Not that of `inarow web`, so that both can run at once. */
export const DEFAULT_PORT = 4311;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Where a server keeps its data. */
export interface DataFlags {
  readonly data?: string | undefined;
  readonly database?: string | undefined;
}

/** The flags of `inarow serve`. */
export interface ServeFlags extends DataFlags {
  readonly port: number;
  readonly host?: string | undefined;
  readonly lan?: boolean | undefined;
  readonly url?: string | undefined;
  readonly trustProxy?: string | undefined;
  readonly limits?: boolean | undefined;
  readonly logLevel?: (typeof LOG_LEVELS)[number] | undefined;
  readonly backup?: string | undefined;
}
