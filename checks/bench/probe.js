// Loaded into each server that is measured, to report what it has used.
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts from the size of the parent process. */
const peakKilobytes = () =>
  existsSync(STATUS)
    ? Number(/VmHWM:\s+(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1])
    : process.resourceUsage().maxRSS;

process.on('message', () => process.send({ ...process.resourceUsage(), maxRSS: peakKilobytes() }));
