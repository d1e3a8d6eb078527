<script lang="ts">
  import type { Card } from '../engine';
  import CardFace from './CardFace.svelte';

  const { cards, upright = false }: { cards: Card[]; upright?: boolean } = $props();
</script>

<span class={{ upright }}>
  {#each cards as card (card)}<CardFace {card} {upright} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2em;
    vertical-align: middle;
  }
  .upright {
    min-height: 2.7em;
    gap: 0.12em;
  }
</style>
