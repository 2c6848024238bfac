import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { assertNoRunIsLost } from '../../core/test/run-store-model.ts';
import { DataDirectory } from '../src/terminal/data-directory.ts';
import { FileSlotStorage } from '../src/terminal/file-slot-storage.ts';

class FailingDirectory extends DataDirectory {
  isFailing = false;

  writeFiles(textByFile) {
    if (this.isFailing) throw new Error('ENOSPC');
    super.writeFiles(textByFile);
  }
}

test('no sequence of new, load, save, restart, second terminal, death and failed write loses a run', async () => {
  const rootPath = mkdtempSync(join(tmpdir(), 'gloam-slots-'));
  onTestFinished(() => rmSync(rootPath, { recursive: true }));
  await assertNoRunIsLost(() => {
    const directory = new FailingDirectory(mkdtempSync(join(rootPath, 'data-')));
    return {
      openStorage: () => new FileSlotStorage(directory),
      setFailing: (isFailing) => Object.assign(directory, { isFailing }),
    };
  }, 12);
});
