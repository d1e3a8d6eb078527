// One file with everything.

import { engine } from '../engine';
import { newId } from './draft';
import { download } from './files';
import { isHistory } from './history';
import { isSound } from './schema';
import { store } from './store.svelte';

const FORMAT = 'kiebitz-backup';
const VERSION = 1;

export function exportBackup(): void {
  const backup = {
    format: FORMAT,
    version: VERSION,
    entries: [...store.entries.values()].filter((entry) => !isHistory(entry)),
    damaged: [...store.damaged.values()],
  };
  const plain = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? String(value) : value;
  const name = `kiebitz-${new Date().toISOString().slice(0, 10)}.json`;
  download(new File([JSON.stringify(backup, plain, 1)], name, { type: 'application/json' }));
}

export type Restored = { added: number; damaged: number } | 'backup-newer' | 'backup-damaged';

/** Adds what is missing, and overwrites nothing: an entry that differs comes in as a copy, a hero's in the bin. */
export async function restoreBackup(text: string): Promise<Restored> {
  let backup: Partial<Record<string, unknown>>;
  try {
    backup = JSON.parse(text) as typeof backup;
  } catch {
    return 'backup-damaged';
  }
  if (backup.format !== FORMAT) return 'backup-damaged';
  if (backup.version !== VERSION) return 'backup-newer';
  if (!Array.isArray(backup.entries)) return 'backup-damaged';

  const sound = backup.entries.filter(isSound);
  const present = new Map(
    [...store.entries.values()].map((it) => [`${it.created} ${it.text}`, it]),
  );
  let added = 0;
  for (const entry of sound) {
    const twin =
      entry.kind === 'setting' ? undefined : present.get(`${entry.created} ${entry.text}`);
    const isTaken = store.entries.has(entry.id) || store.damaged.has(entry.id);
    if (entry.kind === 'setting') {
      if (!isTaken) await store.write((draft) => draft.put(entry));
    } else if (!twin) {
      const hasNoPlace =
        entry.kind === 'hero' &&
        (isTaken || store.all('hero').length >= engine.magic_choices().party_size);
      await store.write((draft) =>
        draft.put({
          ...entry,
          ...(isTaken && { id: newId() }),
          ...(hasNoPlace && { deleted: true }),
        }),
      );
      added++;
    } else if (twin.deleted && !entry.deleted) {
      await store.write((draft) => draft.setDeleted(twin.id, false));
      added++;
    }
  }
  return { added, damaged: backup.entries.length - sound.length };
}
