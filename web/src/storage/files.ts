// Files to and from the device.

import { toast } from '../shell/toast.svelte';

const TYPES = {
  txt: 'text/plain',
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export function fileOf(title: string, ending: keyof typeof TYPES, content: BlobPart): File {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return new File([content], `${name || 'kiebitz'}.${ending}`, { type: TYPES[ending] });
}

export function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function canShare(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/**
 * Saves the file where it cannot be shared: Chromium offers to share xlsx, and then refuses. It is
 * false if the user has backed out.
 */
export async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The second is a further tap while the system's dialog is open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return false;
    download(file);
    toast.show('saved-instead', { name: file.name });
  }
  return true;
}
