import type { Problem } from '../engine';

export type Toast =
  | { message: string; args: Record<string, string | number>; undo?: () => void }
  | { problems: Problem[] };

/** One short message at a time, at the foot of the screen. */
class Toasts {
  current = $state.raw<Toast>();
  #timer: number | undefined;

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
    clearTimeout(this.#timer);
    this.current = toast;
    this.#timer = window.setTimeout(() => this.dismiss(), 8000);
  }
}

export const toast = new Toasts();
