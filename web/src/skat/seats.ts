import type { Seat } from '../engine';

/** In the order of the engine's arrays. */
export const SEATS: Seat[] = ['fore', 'middle', 'rear'];
