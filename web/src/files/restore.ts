// A backup joins what is on the device.

import type { Backup } from '../storage/backup';
import { isoDay } from '../storage/day';
import { act, isHistory } from '../storage/history';
import { isSound, type Stored } from '../storage/schema';
import { store } from '../storage/store.svelte';
import { pair } from './merge';
import { mergeAll, type Report } from './report';

export async function restore({ entries, damaged }: Backup): Promise<Report> {
  const values = [...entries, ...damaged];
  const sound = values.filter(isSound);
  const documents = sound.filter((it) => it.kind !== 'setting');
  const pairs = await pair(documents, (entry) => isoDay(entry.created));

  const settings = sortSettings(sound.filter((it) => it.kind === 'setting' && !isHistory(it)));
  const report = await mergeAll({ deed: 'restore' }, pairs, (draft) =>
    settings.taken.forEach((setting) => draft.put(setting)),
  );
  const unsound = values.filter((value) => !isSound(value));
  await store.keepDamaged(unsound);
  return { ...report, settings, damaged: unsound.length };
}

/** What has been chosen on this device stays. */
function sortSettings(settings: Stored[]): NonNullable<Report['settings']> {
  const own = ({ id }: Stored): string => store.entries.get(id)?.text ?? '';
  const unlike = settings.filter((it) => it.text !== own(it) && !store.damaged.has(it.id));
  return { taken: unlike.filter((it) => !own(it)), differing: unlike.filter(own) };
}

export function takeSettings(settings: Stored[]): Promise<boolean> {
  return act({ deed: 'take-settings' }, (draft) => settings.forEach((it) => draft.put(it)));
}
