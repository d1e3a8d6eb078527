<!-- The cards played, each with its seat. A tap corrects one. -->
<script lang="ts">
  import type { PlaceReport } from '../../engine';
  import { t } from '../../words';
  import CardFace from '../CardFace.svelte';

  const { tricks, pick }: { tricks: PlaceReport[][]; pick: (at: number) => void } = $props();
</script>

<div role="group" aria-label={t('the-play')}>
  {#each tricks as places, index (index)}
    <span class="muted small">{index + 1}</span>
    {#each places as { at, seat, card, is_suspect } (at)}
      <button class={{ suspect: is_suspect, gap: !card }} onclick={() => pick(at)}>
        {#if card}<CardFace {card} />{:else}{t('gap')}{/if}
        <span class="seat">{seat ? t(seat) : '?'}</span>
      </button>
    {/each}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto repeat(3, minmax(0, 1fr));
    align-items: center;
    gap: 0.25rem;
  }
  button {
    flex-direction: column;
    gap: 0;
    padding-inline: 0;
    border-color: var(--line);
  }
  .seat {
    font-size: 0.75rem;
    font-weight: 400;
  }
  .gap {
    border: 2px dashed var(--accent);
  }
  .suspect {
    border: 2px solid var(--bad);
    background: var(--bad-soft);
  }
</style>
