// Loaded into the command by a test. It kills the process when the fifth state of a match has been
// written in full but is not yet in its place, which is the last moment at which a move can be lost.
const fs = process.getBuiltinModule('node:fs');

const { renameSync } = fs;
let saves = 0;
fs.renameSync = (from, to) => {
  if (to.includes('matches') && ++saves === 5) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
};
