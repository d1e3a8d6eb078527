import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { toast } from '../shell/toast.svelte';
import { isSound, openDatabase, type Database, type Kind, type Stored } from './schema';

type Make = (shown: Stored | undefined) => Stored | undefined;

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (it) => it.toString(36)).join('');
}

function isSame(a: Stored | undefined, b: Stored | undefined): boolean {
  return a?.text === b?.text && a?.deleted === b?.deleted;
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
    const entries = [...this.entries.values()].filter((it) => it.kind === kind && !it.deleted);
    return entries.sort((a, b) => a.created - b.created);
  }

  async create(kind: Kind, text: string): Promise<string> {
    const [id, now] = [newId(), Date.now()];
    await this.put({ id, kind, text, created: now, changed: now });
    return id;
  }

  put(entry: Stored): Promise<boolean> {
    return this.#write(entry.id, () => entry);
  }

  /** `edit` gets the text after all earlier changes, and may give nothing to leave it so. */
  change(id: string, edit: (text: string) => string | undefined): Promise<boolean> {
    return this.#write(id, (shown) => {
      const text = shown && edit(shown.text);
      return shown && text !== undefined ? { ...shown, text, changed: Date.now() } : undefined;
    });
  }

  setDeleted(id: string, isDeleted: boolean): Promise<boolean> {
    return this.#write(id, (shown) => shown && { ...shown, deleted: isDeleted || undefined });
  }

  setting(name: string): string | undefined {
    return this.entries.get(`setting:${name}`)?.text;
  }

  changeSetting(name: string, edit: (text: string | undefined) => string): Promise<boolean> {
    const [id, now] = [`setting:${name}`, Date.now()];
    return this.#write(id, (shown) => {
      return { id, kind: 'setting', text: edit(shown?.text), created: now, changed: now };
    });
  }

  emptyBin(): Promise<unknown> {
    const binned = [...this.entries.values()].filter((it) => it.deleted).map((it) => it.id);
    const purged = this.#inTurn(async (database) => {
      const { store: table, done } = database.transaction('entries', 'readwrite');
      const purge = async (id: string): Promise<void> => {
        // Another tab may have taken it out of the bin.
        if (((await table.get(id)) as Stored | undefined)?.deleted) await table.delete(id);
      };
      await Promise.all([...binned.map(purge), done]);
      binned.forEach((id) => this.#tabs.postMessage(id));
    });
    return purged.then(() => this.#sync(binned));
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

  async #attempt(work: (database: Database) => Promise<unknown>): Promise<boolean> {
    try {
      this.#database ??= await openDatabase(() => (this.#database = undefined));
      await work(this.#database);
      if (this.#unsaved.size === 0) this.trouble = undefined;
      return true;
    } catch (error) {
      this.trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return false;
    }
  }

  #write(id: string, make: Make): Promise<boolean> {
    return this.#enqueue(async () => {
      const entry = make(this.entries.get(id));
      if (!entry) return false;
      let isTaken = true;
      const isStored = await this.#attempt(async (database) => {
        isTaken = await this.#save(database, entry);
      });
      if (!isStored) {
        this.#unsaved.add(id);
        this.entries.set(id, entry);
      } else if (this.#unsaved.size > 0) {
        void this.#sync();
      }
      return isTaken;
    });
  }

  /** Refuses a change to what another tab has changed since, as it was meant for an older state. */
  async #save(database: Database, entry: Stored): Promise<boolean> {
    const { id } = entry;
    const { store: table, done } = database.transaction('entries', 'readwrite');
    done.catch(() => undefined);
    const stored = await table.get(id);
    const isStale =
      entry.kind !== 'setting' && isSound(stored) && !isSame(stored, this.#known.get(id));
    // More than the one tap would be lost here, so both versions are kept.
    const copy = isStale && this.#unsaved.has(id) ? { ...entry, id: newId() } : undefined;
    const written = isStale ? copy : entry;
    if (written) void table.put(written).catch(() => undefined);
    table.transaction.commit();
    await done;
    this.#unsaved.delete(id);
    if (isStale) {
      this.#adopt(id, stored);
      toast.show('changed-elsewhere');
    }
    if (written) {
      this.#adopt(written.id, written);
      this.#tabs.postMessage(written.id);
    }
    if (!this.#hasAskedToPersist && entry.kind !== 'setting') {
      this.#hasAskedToPersist = true;
      void navigator.storage?.persist();
    }
    return !isStale;
  }

  #sync(ids?: string[]): Promise<unknown> {
    return this.#inTurn(async (database) => {
      const keys = ids ?? [...(await database.getAllKeys('entries')), ...this.#known.keys()];
      // One by one, since a single record that the browser cannot read would fail a `getAll`.
      const read = async (id: string): Promise<void> => {
        const value = await database.get('entries', id).catch(() => null);
        if (!this.#unsaved.has(id)) this.#adopt(id, value);
      };
      await Promise.all(keys.map(read));
      for (const id of [...this.#unsaved]) {
        const entry = this.entries.get(id);
        if (entry) await this.#save(database, entry);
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
