<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words';

  const {
    note,
    needs,
    extras,
  }: { note: (mark: string) => void; needs?: number | null; extras?: Snippet } = $props();
</script>

<div class="pad" role="group" aria-label={t('points-pad')}>
  {#each { length: 12 }, index}
    <button class={['key', { wins: index + 1 === needs }]} onclick={() => note(String(index + 1))}>
      {index + 1}
    </button>
  {/each}
  <button class={['miss', { alone: !extras }]} onclick={() => note('x')}>0 · {t('mark-x')}</button>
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
