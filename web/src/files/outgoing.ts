// An entry as a file for others.

import { engine, type Checked, type ListOrMatch, type SheetFormat } from '../engine';
import { files } from '../engine/files';
import { describe } from '../storage/documents';
import { fileOf } from '../storage/files';
import type { Stored } from '../storage/schema';
import { dated, dateOf, listOrMatch } from './caption';

const MOST_TITLE_LETTERS = 60;

function nameOf(entry: Stored): string {
  return `${[...describe(entry).title].slice(0, MOST_TITLE_LETTERS).join('')} ${dateOf(entry)}`;
}

export function textFile(entry: Stored): File {
  return fileOf(nameOf(entry), 'txt', dated(entry).text);
}

function hasFault({ kind, text }: Stored): boolean {
  return (
    (kind === 'list' ? engine.referee_list(text) : engine.referee_match(text)).errors.length > 0
  );
}

/** The entry is a list or a match. */
export async function sheetFile(entry: Stored, format: SheetFormat): Promise<Checked<File>> {
  // A further line would shift the numbers of those that are at fault.
  const document = listOrMatch(hasFault(entry) ? entry : dated(entry)) as ListOrMatch;
  const written = await files.spreadsheet(document, format);
  if ('Err' in written) return written;
  return { Ok: fileOf(nameOf(entry), format, new Uint8Array(written.Ok)) };
}
