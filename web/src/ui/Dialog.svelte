<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { closeOnBack } from '../shell/router.svelte';
  import { t } from '../words';
  import Icon from './Icon.svelte';

  const { title, close, children }: { title: string; close: () => void; children: Snippet } =
    $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    const leave = untrack(() => closeOnBack(close));
    return () => {
      leave();
      // Focusing lays the page out, which can wait until the frame does so anyway.
      requestAnimationFrame(() => opener?.focus({ preventScroll: true }));
    };
  }
</script>

<dialog aria-labelledby={id} closedby="any" oncancel={close} {@attach open}>
  <div class="stack">
    <div class="row">
      <h2 class="grow" {id}>{title}</h2>
      <button class="plain" aria-label={t('close')} onclick={close}><Icon name="close" /></button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 34rem;
    max-height: 94dvh;
    margin: auto auto 0;
    padding: 0.5rem 0.75rem max(1rem, env(safe-area-inset-bottom));
    overscroll-behavior: contain;
    border: none;
    border-radius: 1.25rem 1.25rem 0 0;
    background: var(--paper);
    color: inherit;
  }
  dialog::backdrop {
    background: #000a;
  }
  h2 {
    padding-left: 0.25rem;
    font-size: 1.2rem;
  }
  @media (min-width: 40rem) {
    dialog {
      margin: auto;
      padding: 0.75rem 1.25rem 1.25rem;
      border-radius: 1.25rem;
    }
  }
</style>
