import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { toast } from '../shell/toast.svelte';
import { newlyDamaged } from './damaged';
import { Draft, inUse, newId } from './draft';
import { isSound, openDatabase, settingId, settingOf } from './schema';
import type { Database, Kind, Stored } from './schema';

export type Plan = (draft: Draft) => void;

function isSame(a: Stored | undefined, b: Stored | undefined): boolean {
  return a?.text === b?.text && a?.deleted === b?.deleted && a?.changed === b?.changed;
}

/**
 * Everything that the app keeps. A change is shown once it is stored. If it cannot be stored, it is
 * shown together with `trouble`, so that the game can go on and nothing has to be typed again.
 */
class Store {
  readonly entries = new SvelteMap<string, Stored>();
  /** What is in the database and cannot be read. It is left there, and goes into each backup. */
  readonly damaged = new SvelteMap<string, unknown>();
  trouble = $state<'full' | 'blocked'>();

  /** Each entry as this tab last saw it in the database. */
  readonly #known = new SvelteMap<string, Stored>();
  readonly #unsaved = new SvelteSet<string>();
  readonly #tabs = new BroadcastChannel('kiebitz');
  #database: Database | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #hasAskedToPersist = false;

  async open(): Promise<void> {
    this.#tabs.onmessage = ({ data }: MessageEvent<string>) => void this.#sync([data]);
    // A tab in the background may have been frozen while the others spoke.
    document.addEventListener('visibilitychange', () => document.hidden || void this.#sync());
    await this.#sync();
  }

  /** The entries of a kind that are not in the bin, the oldest first. */
  all(kind: Kind): Stored[] {
    return inUse(this.entries.values(), kind);
  }

  setting(name: string): string | undefined {
    return this.entries.get(settingId(name))?.text;
  }

  /**
   * Stores what `plan` drafts once all earlier changes are made, and says whether that was anything.
   * It cannot be undone: what the user does goes through `act`.
   */
  write(plan: Plan): Promise<boolean> {
    return this.#enqueue(async () => {
      const draft = new Draft(this.entries);
      plan(draft);
      const changes = [...draft.changes.values()];
      if (changes.length === 0) return false;
      let isTaken = true;
      const isStored = await this.#attempt(async (database) => {
        isTaken = await this.#save(database, changes);
      });
      if (!isStored) changes.forEach((entry) => this.#keepUnsaved(entry));
      else if (!isTaken || this.#unsaved.size > 0) void this.#sync();
      return isTaken;
    });
  }

  /** Takes over what a backup has that cannot be read. */
  keepDamaged(values: unknown[]): Promise<unknown> {
    const isTaken = (id: string): boolean => this.entries.has(id) || this.damaged.has(id);
    const records = newlyDamaged(values, this.damaged.values(), isTaken);
    records.forEach((record, id) => this.damaged.set(id, record));
    return this.#inTurn(async (database) => {
      for (const record of records.values()) await database.put('entries', record);
    });
  }

  /** Waits for all earlier changes. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  emptyBin(): Promise<unknown> {
    const entries = [...this.entries.values()];
    const settings = entries.filter((it) => it.kind === 'setting').map((it) => it.id);
    const binned = entries.filter((it) => it.deleted).map((it) => it.id);
    const purged = this.#inTurn(async (database) => {
      const { store: table, done } = database.transaction('entries', 'readwrite');
      const purge = async (id: string): Promise<string[]> => {
        // Another tab may have taken it out of the bin.
        const stored = (await table.get(id)) as Stored | undefined;
        if (stored && !stored.deleted && !this.#unsaved.has(id)) return [];
        const keys = [id, ...settings.filter((it) => it.endsWith(settingOf(id, '')))];
        await Promise.all(keys.map((key) => table.delete(key)));
        return keys;
      };
      const [keys] = await Promise.all([Promise.all(binned.map(purge)), done]);
      for (const key of keys.flat()) {
        this.#unsaved.delete(key);
        this.#tabs.postMessage(key);
      }
    });
    return purged.then(() => this.#sync());
  }

  /** Stores what could not be stored, and reads everything again. */
  retry(): Promise<unknown> {
    return this.#sync();
  }

  /** Checks again what was read before the rules were loaded. */
  setDamagedAside(): void {
    for (const [id, entry] of this.entries) {
      if (isSound(entry)) continue;
      this.entries.delete(id);
      this.damaged.set(id, entry);
    }
  }

  /** Does `work` after all earlier work, and turns a failure into `trouble`. */
  #inTurn(work: (database: Database) => Promise<unknown>): Promise<unknown> {
    return this.#enqueue(() => this.#attempt(work));
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Safari may drop a connection without a word, so work that fails is tried on a new one. */
  async #attempt(work: (database: Database) => Promise<unknown>): Promise<boolean> {
    try {
      await this.#connected(work).catch(() => this.#connected(work));
      if (this.#unsaved.size === 0) this.trouble = undefined;
      return true;
    } catch (error) {
      this.trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return false;
    }
  }

  async #connected(work: (database: Database) => Promise<unknown>): Promise<void> {
    try {
      this.#database ??= await openDatabase(() => (this.#database = undefined));
      await work(this.#database);
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      throw error;
    }
  }

  #keepUnsaved(entry: Stored): void {
    this.#unsaved.add(entry.id);
    this.entries.set(entry.id, entry);
  }

  /** Refuses a change to what another tab has changed since, as it was meant for an older state. */
  async #save(database: Database, changes: Stored[]): Promise<boolean> {
    const { store: table, done } = database.transaction('entries', 'readwrite');
    done.catch(() => undefined);
    const documents = changes.filter((it) => it.kind !== 'setting');
    const stored = await Promise.all(documents.map((it) => table.get(it.id)));
    const stale = documents.filter((entry, at) => this.#isStale(entry, stored[at]));
    // More than the one tap would be lost here, so both versions are kept.
    const copies = stale.filter((it) => this.#unsaved.has(it.id));
    const written = stale.length > 0 ? copies.map((it) => ({ ...it, id: newId() })) : changes;
    written.forEach((entry) => void table.put(entry).catch(() => undefined));
    table.transaction.commit();
    await done;

    for (const entry of stale) {
      this.#unsaved.delete(entry.id);
      this.#adopt(entry.id, stored[documents.indexOf(entry)]);
      toast.show('changed-elsewhere');
    }
    for (const entry of written) {
      this.#unsaved.delete(entry.id);
      this.#adopt(entry.id, entry);
      this.#tabs.postMessage(entry.id);
    }
    if (documents.length > 0) this.#askToPersist();
    return stale.length === 0;
  }

  /** A first try that seemed to fail may have stored the entry after all. */
  #isStale(entry: Stored, stored: unknown): boolean {
    return isSound(stored) && !isSame(stored, this.#known.get(entry.id)) && !isSame(stored, entry);
  }

  #askToPersist(): void {
    if (!this.#hasAskedToPersist) void navigator.storage?.persist();
    this.#hasAskedToPersist = true;
  }

  #sync(ids?: string[]): Promise<unknown> {
    return this.#inTurn(async (database) => {
      // A lost connection has to fail here, or each entry would pass for damaged.
      const present = await database.getAllKeys('entries');
      const keys = ids ?? [...new Set([...present, ...this.#known.keys()])];
      // One by one, since a single record that the browser cannot read would fail a `getAll`.
      const read = async (id: string): Promise<void> => {
        const value = await database.get('entries', id).catch(() => null);
        if (!this.#unsaved.has(id)) this.#adopt(id, value);
      };
      await Promise.all(keys.map(read));
      for (const id of [...this.#unsaved]) {
        const entry = this.entries.get(id);
        if (entry) await this.#save(database, [entry]);
      }
    });
  }

  #adopt(id: string, value: unknown): void {
    if (isSound(value)) {
      if (!isSame(value, this.entries.get(id))) this.entries.set(id, value);
      this.#known.set(id, value);
      this.damaged.delete(id);
    } else if (value === undefined) {
      [this.entries, this.#known, this.damaged].forEach((map) => map.delete(id));
    } else {
      this.damaged.set(id, value);
    }
  }
}

export const store = new Store();
