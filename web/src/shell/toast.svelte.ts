import type { Problem } from '../engine';

export type Toast =
  | { message: string; args: Record<string, string | number>; undo?: () => void }
  | { problems: Problem[] };

/** One short message at a time, at the foot of the screen. */
class Toasts {
  current = $state.raw<Toast>();
  /** Undo may appear right under a finger that is about to tap again. */
  isFresh = $state(false);
  #timers: number[] = [];

  show(message: string, args: Record<string, string | number> = {}, undo?: () => void): void {
    this.#set({ message, args, undo });
  }

  refuse(problems: Problem[]): void {
    this.#set({ problems });
  }

  dismiss(): void {
    this.current = undefined;
  }

  #set(toast: Toast): void {
    this.#timers.forEach(clearTimeout);
    [this.current, this.isFresh] = [toast, true];
    this.#timers = [
      window.setTimeout(() => (this.isFresh = false), 1000),
      window.setTimeout(() => this.dismiss(), 8000),
    ];
  }
}

export const toast = new Toasts();
