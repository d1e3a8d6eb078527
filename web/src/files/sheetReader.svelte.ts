// Keeps the reading of a workbook in step with what the user settles about it.

import { valueOf, type AnyCause, type Checked } from '../engine';
import type { SheetChoices, SheetGame, SheetReport, Sheets } from '../engine';
import { files } from '../engine/files';
import type { Workbook } from './opening.svelte';

const NO_CHOICES: SheetChoices = { players: [], roles: {} };

export class SheetReader {
  game: SheetGame;
  /** The last answer for this game. While `isReading`, it is to earlier choices. */
  read = $state.raw<Checked<Sheets>>();
  isReading = $state(false);
  failure = $state<string>();

  readonly #workbook: Workbook;
  #choices = $state.raw<SheetChoices[]>([]);

  constructor(workbook: Workbook, game: SheetGame) {
    this.#workbook = workbook;
    this.game = $state(game);
    void this.#catchUp();
  }

  get reports(): SheetReport<AnyCause>[] {
    const sheets = valueOf(this.read);
    return sheets?.kind === 'read' ? sheets.reports : [];
  }

  choicesFor(sheet: number): SheetChoices {
    return this.#choices[sheet] ?? NO_CHOICES;
  }

  choose(sheet: number, changed: Partial<SheetChoices>): void {
    const all = this.reports.map((_, index) => this.choicesFor(index));
    this.#choices = all.with(sheet, { ...this.choicesFor(sheet), ...changed });
    void this.#catchUp();
  }

  chooseGame(game: SheetGame): void {
    this.game = game;
    this.#choices = [];
    this.read = undefined;
    void this.#catchUp();
  }

  /** One reading at a time, so that typing a name does not queue one for each letter. */
  async #catchUp(): Promise<void> {
    if (this.isReading) return;
    this.isReading = true;
    this.failure = undefined;
    const { bytes, source } = this.#workbook;
    try {
      let asked: SheetChoices[];
      let read: Checked<Sheets>;
      do {
        asked = this.#choices;
        read = await files.read_sheets(bytes, source, this.game, asked.map(withoutEmptySeats));
      } while (asked !== this.#choices);
      this.read = read;
    } catch (error) {
      this.read = undefined;
      this.failure = String(error);
    }
    this.isReading = false;
  }
}

function withoutEmptySeats({ players, roles }: SheetChoices): SheetChoices {
  return { players: players.map((name) => name.trim()).filter(Boolean), roles };
}
