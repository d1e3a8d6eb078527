<script lang="ts">
  import type { Card } from '../engine';
  import { t } from '../words';
  import CardFace from './CardFace.svelte';
  import { allCards } from './choices';

  interface Props {
    picked: Card[];
    /** The cards that lie elsewhere. */
    taken?: Card[];
    toggle: (card: Card) => unknown;
  }
  const { picked, taken = [], toggle }: Props = $props();
</script>

<div role="group" aria-label={t('card-picker')}>
  {#each allCards() as card (card)}
    {const isPicked = $derived(picked.includes(card))}
    <button
      aria-pressed={isPicked}
      disabled={!isPicked && taken.includes(card)}
      onclick={() => toggle(card)}
    >
      <CardFace {card} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(8, auto);
    gap: 0.25rem;
    --card-edge: none;
  }
  button {
    padding: 0;
    border-radius: 0.5rem;
    font-size: 1.2rem;
  }
  [aria-pressed='false'] {
    background: #fff;
  }
  [aria-pressed='true'] {
    border-color: #17846c;
    background: #17846c;
  }
  @media (min-width: 30rem) {
    div {
      grid-auto-flow: row;
      grid-template: none / repeat(8, minmax(0, 1fr));
    }
    button {
      min-height: 4rem;
    }
  }
</style>
