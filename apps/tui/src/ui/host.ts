export { useInput, useTerminal as useHost } from './terminal.js';
