// Whatever the user opens: a match, a list, games of Skat or a backup.

import { engine, problemsOf, valueOf } from '../engine';
import { files } from '../engine/files';
import { go } from '../shell/router.svelte';
import { toast } from '../shell/toast.svelte';
import { t } from '../words';
import { explain } from '../words/problems';
import { restoreBackup } from './backup';
import { pathOf } from './documents';
import type { Kind } from './schema';
import { store } from './store.svelte';

const MOST_BYTES = 64 << 20;
/** Each tap referees the whole text. This is some 15,000 games of Skat. */
const MOST_TEXT = 512 << 10;
const MOST_GAMES = 200;

/** These give what is wrong, in words. */
export async function openFile(file: File): Promise<string[]> {
  if (file.size > MOST_BYTES) return [t('file-too-large')];
  const text = await files.decode(new Uint8Array(await file.arrayBuffer()), navigator.language);
  return text === null ? [t('file-unknown')] : openText(text);
}

export async function openText(text: string): Promise<string[]> {
  if (text.trimStart().startsWith('{')) return openBackup(text);
  if (text.length > MOST_TEXT) return [t('file-too-large')];
  const kind = engine.kind_of(text);
  if (kind === null) return [t('file-unknown')];
  if (kind === 'newer') return engine.referee_list(text).errors.slice(-1).map(explain);
  return kind === 'games' ? openGames(text) : keep(kind, [text]);
}

async function openGames(text: string): Promise<string[]> {
  const games = engine.read_games(text);
  if (games.length > MOST_GAMES) return [t('file-too-large')];
  const problems = games.flatMap(problemsOf).slice(0, 10).map(explain);
  const sound = games.flatMap((game) => valueOf(game) ?? []);
  // Leaving the page would take the problems out of sight.
  await keep('game', sound, problems.length === 0);
  return problems;
}

async function keep(kind: Kind, texts: string[], mayLeave = true): Promise<string[]> {
  const ids = await Promise.all(texts.map((text) => store.create(kind, text)));
  if (ids[0] && ids.length === 1 && mayLeave) go(pathOf(kind, ids[0]));
  else if (ids[0]) toast.show('opened', { count: ids.length });
  return [];
}

async function openBackup(text: string): Promise<string[]> {
  const restored = await restoreBackup(text);
  if (typeof restored === 'string') return [t(restored)];
  toast.show('opened', { count: restored.added });
  return restored.damaged > 0 ? [t('backup-partly-damaged', { count: restored.damaged })] : [];
}
