// What the sheets of a list's page share: the list, and the ways to change it.

import {
  engine,
  problemsOf,
  valueOf,
  type Checked,
  type EditableList,
  type ListEdit,
  type ListHeader,
  type ListLine,
  type ListPreview,
} from '../../engine';
import { correct, type Correction } from '../../storage/correction.svelte';
import { apply } from '../../storage/documents';
import type { Deed } from '../../storage/history';
import { effectsOf } from './effects';

export type Kind = ListLine['kind'];
export type LineOf<K extends Kind> = Extract<ListLine, { kind: K }>;

/** Where a line is written. */
export type Place = { edit: 'add' } | { edit: 'insert' | 'replace'; at: number };

/** The sheet that is open. */
export type Open =
  | { sheet: 'entry' | 'faulty'; at: number }
  | { sheet: 'comment'; at: number; comment: string }
  | { sheet: 'menu'; place: Place }
  | { sheet: 'line'; place: Place; kind: Kind; declarer?: string }
  | { sheet: 'rename'; player: string }
  | { sheet: 'rules' | 'players' };

/** What a form gets that writes one line. */
export interface Pen {
  /** The list as it stands before that line. */
  before: EditableList;
  preview(line: ListLine): Checked<ListPreview>;
  write(line: ListLine): void;
}

export const DEALS: Kind[] = ['game', 'ramsch', 'passed', 'plain'];

/** It is made for one state of the list. A change closes the open sheet, and brings a new one. */
export class Editor {
  readonly list: EditableList;

  constructor(
    readonly id: string,
    readonly text: string,
    readonly show: (open?: Open) => void,
  ) {
    this.list = engine.referee_list(text);
  }

  readonly close = (): void => this.show();

  /** The number of the deal on this line, or else of the next one. */
  numberAt(line: number): number {
    return this.list.games.filter((game) => game.line < line).length + 1;
  }

  write(place: Place, line: ListLine): void {
    this.make({ ...place, line }, this.#deed(place, line.kind));
  }

  remove(at: number): void {
    this.make({ edit: 'remove', at }, this.#deed({ edit: 'remove', at }, this.lineAt(at)?.kind));
  }

  lineAt(at: number): ListLine | null {
    return engine.list_line(this.text, at);
  }

  /** `label` is the message that names what is changed. */
  changeHeader(label: string, part: Partial<ListHeader>): void {
    const header = { ...engine.stored_header(this.text), ...part };
    this.make({ edit: 'header', header }, { deed: 'list-replace', label });
  }

  make(edit: ListEdit, deed: Deed): void {
    // Nothing follows the end, so the commonest tap needs no preview.
    if (edit.edit === 'add') this.apply(deed, (text) => engine.edit_list(text, edit));
    else
      void correct(this.id, deed, (text) => plan(text, edit)).then(
        (isDone) => isDone && this.close(),
      );
  }

  /** For a change that leaves all deals as they are. */
  apply(deed: Deed, change: (text: string) => Checked<string>): void {
    void apply(this.id, deed, change).then(this.close);
  }

  #deed(place: Place | { edit: 'remove'; at: number }, kind: Kind | undefined): Deed {
    const deed = `list-${place.edit}`;
    if (!kind || !DEALS.includes(kind)) return { deed, label: `entry-${kind ?? 'faulty'}` };
    return { deed: `${deed}-deal`, number: this.numberAt('at' in place ? place.at : Infinity) };
  }
}

function plan(text: string, edit: ListEdit): Checked<Correction> {
  const edited = engine.edit_list(text, edit);
  const preview = valueOf(engine.preview_list(text, edit));
  if ('Err' in edited || !preview) return { Err: problemsOf(edited) };
  const effects = effectsOf(preview, engine.referee_list(text));
  const keeping = effects.length > 0 ? valueOf(engine.list_keeping(text, edit)) : null;
  return { Ok: { text: edited.Ok, effects, keeping } };
}

/** A line may spell a name in another way than the list does. */
export function asListed(list: EditableList, written: string): string {
  return list.seated.find((name) => engine.is_same_player(name, written)) ?? written;
}
