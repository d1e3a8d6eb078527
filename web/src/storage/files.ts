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
