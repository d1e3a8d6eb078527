// The auction before a hint, where the user knows it.

import type { Bid } from '../../engine';
import { setting } from '../../storage/settings';
import { choices } from '../choices';

/** From forehand on, each seat's highest number. `null` is a pass. */
export type Bids = [Bid | null, Bid | null, Bid | null];

function read(text?: string): Bids | null {
  if (!text) return null;
  const words = text.split(' ');
  const bid = (at: number): Bid | null =>
    choices().bids.find((it) => String(it) === words[at]) ?? null;
  return [bid(0), bid(1), bid(2)];
}

function print(bids: Bids | null): string {
  return bids?.map((bid) => bid ?? 'pass').join(' ') ?? '';
}

export const bids = setting('skat-hint-bids', { read, print }, 'auction');
