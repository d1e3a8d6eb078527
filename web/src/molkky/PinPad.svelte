<script lang="ts">
  import type { Snippet } from 'svelte';
  import { engine, valueOf } from '../engine';
  import { t } from '../words';
  import Formation from './Formation.svelte';

  const { note, extras }: { note: (mark: string) => void; extras: Snippet } = $props();
  let fallen = $state<number[]>([]);
  const mark = $derived(fallen.join('+') || 'x');
  const points = $derived(valueOf(engine.points_of(mark)) ?? 0);

  function confirm(): void {
    note(mark);
    fallen = [];
  }
</script>

<Formation label={t('fallen-pins')} bind:pins={fallen} />
<div class="row">
  <button class="primary grow" onclick={confirm}>{t('note-points', { points })}</button>
  {@render extras()}
</div>
