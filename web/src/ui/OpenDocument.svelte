<script lang="ts">
  import { openText } from '../storage/opening';
  import { t } from '../words';
  import Faults from './Faults.svelte';
  import OpenFile from './OpenFile.svelte';
  import Dialog from './Dialog.svelte';

  const { label }: { label: string } = $props();
  let isOpen = $state(false);
  let text = $state('');
  let faults = $state<string[]>([]);

  async function open(): Promise<void> {
    faults = await openText(text);
    if (faults.length === 0) [isOpen, text] = [false, ''];
  }
</script>

<button onclick={() => (isOpen = true)}>{label}</button>
{#if isOpen}
  <Dialog title={label} close={() => (isOpen = false)}>
    <OpenFile label={t('choose-file')} />
    <label class="field">{t('or-paste')}<textarea rows="6" bind:value={text}></textarea></label>
    <Faults texts={faults} />
    <button class="primary" disabled={!text.trim()} onclick={open}>{t('open-text')}</button>
  </Dialog>
{/if}
