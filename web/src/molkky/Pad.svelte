<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mark } from '../engine';
  import { t } from '../words';
  import { pointMarks } from './words';

  const {
    note,
    needs,
    extras,
  }: { note: (mark: Mark) => void; needs?: number | null; extras?: Snippet } = $props();
  const [miss = '', ...hits] = pointMarks();
</script>

<div class="pad" role="group" aria-label={t('points-pad')}>
  {#each hits as mark, index (mark)}
    <button class={['key', { wins: index + 1 === needs }]} onclick={() => note(mark)}>
      {index + 1}
    </button>
  {/each}
  <button class={['miss', { alone: !extras }]} onclick={() => note(miss)}>0 · {t('mark-x')}</button>
  {@render extras?.()}
</div>

<style>
  .pad {
    display: grid;
    grid-auto-rows: clamp(3rem, 8dvh, 4.5rem);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .key {
    font-size: 1.9rem;
    font-weight: 700;
  }
  .wins {
    border: 3px solid var(--primary);
    background: var(--soft);
  }
  .miss {
    grid-column: span 2;
    color: var(--bad);
    font-size: 1.2rem;
  }
  .alone {
    grid-column: span 4;
  }
</style>
