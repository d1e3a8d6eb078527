// Files to and from the device.

export function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function textFile(title: string, text: string): File {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return new File([text], `${name.slice(0, 60) || 'kiebitz'}.txt`, { type: 'text/plain' });
}

/** By its byte order mark, or as UTF-8, or else as Windows-1252. Nothing for a binary file. */
export function decode(bytes: Uint8Array): string | undefined {
  const marks: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
  let text: string;
  try {
    text = new TextDecoder(marks[bytes.slice(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(
      bytes,
    );
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return text.includes('\0') ? undefined : text.replace(/\r\n?/g, '\n');
}
