import { WriteStream } from 'node:tty';

// Loaded with --import: makes stdin and stdout report that they are a 40-column TTY.
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true, columns: 40, getColorDepth: WriteStream.prototype.getColorDepth });
