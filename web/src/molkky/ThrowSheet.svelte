<!-- Changes or removes one mark, or puts a forgotten one before it. -->
<script lang="ts">
  import type { Mark, Place } from '../engine';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from '../words';
  import { amend } from './edits';
  import FaultButtons from './FaultButtons.svelte';
  import Pad from './Pad.svelte';
  import PinPad from './PinPad.svelte';
  import { usesPins } from './settings';
  import { notedName, partName, type Noted } from './words';

  interface Props {
    id: string;
    at: Place;
    noted: Noted;
    sides: string[];
    close: () => void;
  }
  const { id, at, noted, sides, close }: Props = $props();
  let inserts = $state(false);
  let showsPins = $state(usesPins.value);
  const isMolkkout = $derived(noted.set === null);
  const name = $derived(noted.thrower ?? noted.side ?? t('no-side'));
  const others = $derived([...sides.entries()].filter(([, side]) => side !== noted.side));

  async function note(mark: Mark, side: number | null = null): Promise<void> {
    const isDone = inserts
      ? await amend(id, { deed: 'insert-throw', mark }, { edit: 'insert-mark', at, mark, side })
      : await amend(id, { deed: 'change-throw', name, mark }, { edit: 'replace-mark', at, mark });
    if (isDone) close();
  }

  async function remove(): Promise<void> {
    const deed = { deed: 'remove-throw', name, mark: noted.mark };
    if (await amend(id, deed, { edit: 'remove-mark', at })) close();
  }
</script>

<Dialog title={t(inserts ? 'insert-throw' : 'edit-throw')} {close}>
  <p><strong>{partName(noted.set)} · {notedName(noted)}</strong></p>
  {#if showsPins}<PinPad {note} {isMolkkout} />{:else}<Pad {note} {isMolkkout} />{/if}
  <div>
    <Switch label={t('insert-before')} bind:checked={inserts} />
    <Switch label={t('tap-pins')} bind:checked={showsPins} />
    <details>
      <summary>{t('fault')}</summary>
      <div class="stack">
        <FaultButtons {note} {isMolkkout} others={inserts ? others : undefined} />
      </div>
    </details>
  </div>
  <button class="danger" onclick={remove}>{t('remove-throw')}</button>
</Dialog>

<style>
  p,
  summary {
    padding-inline: 0.25rem;
  }
</style>
