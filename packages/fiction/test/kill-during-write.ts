import fs from 'node:fs';

// Loaded with --import: kills the process after it has written part of a save.
const { writeSync } = fs;
fs.writeSync = (descriptor, data, ...rest) => {
  if (!String(data).startsWith('gloam-save')) return writeSync(descriptor, data, ...rest);
  writeSync(descriptor, String(data).slice(0, 200));
  process.kill(process.pid, 'SIGKILL');
};
