<script lang="ts">
  import type { Snippet } from 'svelte';
  import { go } from '../shell/router.svelte';
  import { apply, describe, remove } from '../storage/documents';
  import { download, textFile } from '../storage/files';
  import type { Stored } from '../storage/schema';
  import { t } from '../words';
  import Faults from './Faults.svelte';
  import Icon from './Icon.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    entry: Stored;
    up: string;
    /** More buttons. They get the function that closes the menu. */
    children?: Snippet<[() => void]>;
  }
  const { entry, up, children }: Props = $props();
  let shown = $state<'menu' | 'text'>();
  let [original, draft] = $state(['', '']);

  const file = (): File => textFile(describe(entry).title, entry.text);
  const close = (): void => (shown = undefined);

  async function save(): Promise<void> {
    const deed = { deed: 'choose', label: 'edit-text' };
    if (draft === entry.text || (await apply(entry.id, deed, () => ({ Ok: draft })))) close();
  }

  async function leave(): Promise<void> {
    const { id } = entry;
    go(up);
    await remove(id);
  }
</script>

<button class="plain no-print" aria-label={t('menu')} onclick={() => (shown = 'menu')}>
  <Icon name="more" />
</button>
{#if shown === 'menu'}
  <Dialog title={t('menu')} {close}>
    {@render children?.(close)}
    {#if navigator.canShare?.({ files: [file()] })}
      <!-- Backing out of the system's dialog rejects the promise. -->
      <button onclick={() => navigator.share({ files: [file()] }).catch(close)}>
        {t('share')}
      </button>
    {/if}
    <button onclick={() => download(file())}>{t('save-file')}</button>
    <button onclick={() => ([shown, original, draft] = ['text', entry.text, entry.text])}>
      {t('edit-text')}
    </button>
    <button class="danger" onclick={leave}>{t('delete')}</button>
  </Dialog>
{:else if shown === 'text'}
  <Dialog title={t('edit-text')} {close}>
    <textarea
      rows="14"
      aria-label={t('edit-text')}
      spellcheck="false"
      autocapitalize="off"
      bind:value={draft}></textarea>
    <Faults texts={original === entry.text ? [] : [t('text-outdated')]} />
    <button class="primary" disabled={original !== entry.text} onclick={save}>{t('save')}</button>
  </Dialog>
{/if}
