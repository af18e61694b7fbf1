/**
 * The server for online play, which `inarow serve` starts.
 *
 * @packageDocumentation
 */
export { Operator, type ListedPlayer } from './accounts/operator.js';
export type { DataPlace } from './database/open.js';
export { backUp } from './database/sqlite.js';
export { threadPool } from './play/bot-pool.js';
export { startServer, type RunningServer, type ServerOptions } from './server.js';
