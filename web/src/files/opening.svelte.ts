// Whatever the user opens: a match, a list, games of Skat, a tournament, a spreadsheet or a backup.

import type { FileSource, Games, ListOrMatch, Opened, SheetGame } from '../engine';
import { files } from '../engine/files';
import { goFrom, route } from '../shell/router.svelte';
import { toast } from '../shell/toast.svelte';
import { readBackup } from '../storage/backup';
import { add, bringBack, pathOf } from '../storage/documents';
import { act } from '../storage/history';
import type { Stored } from '../storage/schema';
import { t } from '../words';
import { explain } from '../words/problems';
import { arrivalOf, merge, pair, replace, type Pair } from './merge';
import { mergeAll, type Report } from './report';
import { restore } from './restore';

/** A backup's. The library has a lower limit for all else. */
const MOST_BYTES = 64 << 20;

export interface Workbook {
  bytes: Uint8Array;
  source: FileSource;
  /** The games that it may be of, the likeliest first. */
  games: SheetGame[];
}

/** What the user has to settle before anything is stored. */
type Question = { workbook: Workbook } | Required<Pair>;

/** One page's way from a file to what is stored. */
export class Opening {
  /** Whether the user is choosing what to open. */
  isChoosing = $state(false);
  isBusy = $state(false);
  /** Why nothing was opened, in words. */
  faults = $state.raw<string[]>([]);
  question = $state.raw<Question>();
  report = $state.raw<Report>();

  readonly #path = route.path;

  setChoosing(isChoosing: boolean): void {
    this.isChoosing = isChoosing;
    this.faults = [];
  }

  open(file: File): Promise<void> {
    return this.#attempt(async () => {
      if (file.size > MOST_BYTES) return this.#refuse('file-too-large');
      const bytes = new Uint8Array(await file.arrayBuffer());
      const source = { name: file.name, language: navigator.language };
      const opened = await files.open_file(bytes, source);
      if ('Err' in opened) this.faults = opened.Err.map(explain);
      else await this.#take(opened.Ok, { bytes, source });
    });
  }

  /** Takes in what a code has brought. */
  addPlayed({ kind, text }: ListOrMatch): Promise<void> {
    return this.#attempt(() => this.#addAll([arrivalOf(kind, text)], null));
  }

  dismiss(): void {
    this.question = undefined;
    this.report = undefined;
  }

  /** Takes in what the user has seen and approved of a workbook. */
  addSheets(arrivals: Stored[], badSheets: string[]): Promise<void> {
    return this.#attempt(() => this.#addAll(arrivals, badSheets.length > 0 ? { badSheets } : null));
  }

  /** Goes to an entry, which leaves the bin if it is there. */
  async show({ id, kind, deleted }: Stored): Promise<void> {
    if (deleted) await bringBack(id);
    goFrom(this.#path, pathOf(kind, id));
  }

  async addAsNew({ kind, text }: Stored): Promise<void> {
    goFrom(this.#path, await add(kind, text));
  }

  async replace(own: Stored, arrival: Stored): Promise<void> {
    await this.show(own);
    const deed = { deed: 'take-from-file' };
    if (await act(deed, (draft) => replace(draft, own.id, arrival))) toast.show('opened-replaced');
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.faults = [];
    this.report = undefined;
    this.isBusy = true;
    try {
      await work();
    } catch (error) {
      this.question = undefined;
      this.faults = [t('file-failed', { error: String(error) })];
    }
    this.isBusy = false;
  }

  #refuse(message: string): void {
    this.faults = [t(message)];
  }

  #ask(question: Question): void {
    this.isChoosing = false;
    this.question = question;
  }

  #tell(report: Report): void {
    this.isChoosing = false;
    this.question = undefined;
    this.report = report;
  }

  async #take(opened: Opened, file: Omit<Workbook, 'games'>): Promise<void> {
    // Whoever has left the page meanwhile would not be told what was done.
    if (route.path !== this.#path) return;
    switch (opened.kind) {
      case 'list':
      case 'match':
      case 'series':
      case 'skat-tournament':
      case 'molkky-tournament':
        return this.#addAll([arrivalOf(opened.kind, opened.text)], null);
      case 'games':
        return this.#addGames(opened);
      case 'sheets':
        return this.#ask({ workbook: { ...file, games: opened.games } });
      case 'backup':
        return this.#restore(opened.text);
      default:
        return this.#refuse(`file-${opened.kind}`);
    }
  }

  async #restore(text: string): Promise<void> {
    const backup = readBackup(text);
    if (typeof backup === 'string') this.#refuse(backup);
    else this.#tell(await restore(backup));
  }

  async #addGames({ declared, undeclared, problems }: Games): Promise<void> {
    const distinct = declared.filter((text, index) => declared.indexOf(text) === index);
    const arrivals = distinct.map((text) => arrivalOf('game', text));
    const isWhole = undeclared === 0 && problems.length === 0;
    if (arrivals.length === 0 && undeclared === 0) this.faults = problems.map(explain);
    else await this.#addAll(arrivals, isWhole ? null : { undeclared, problems });
  }

  /** One entry is shown at once, unless something was `skipped` that has to be told. */
  async #addAll(arrivals: Stored[], skipped: Partial<Report> | null): Promise<void> {
    const pairs = await pair(arrivals);
    const [only] = pairs;
    if (only && pairs.length === 1 && !skipped) return this.#addOne(only);
    this.#tell({ ...(await mergeAll({ deed: 'open-file' }, pairs)), ...skipped });
  }

  async #addOne({ arrival, kin }: Pair): Promise<void> {
    if (!kin || (kin.kinship === 'variant' && kin.own.deleted)) return this.addAsNew(arrival);
    if (kin.kinship === 'earlier' || kin.kinship === 'variant') return this.#ask({ arrival, kin });
    await this.show(kin.own);
    if (kin.kinship === 'same') {
      toast.show(kin.own.deleted ? 'opened-from-bin' : 'opened-same', { kind: arrival.kind });
    } else if (await act({ deed: 'take-from-file' }, (draft) => merge(draft, { arrival, kin }))) {
      toast.show('opened-later', { kind: arrival.kind });
    }
  }
}
