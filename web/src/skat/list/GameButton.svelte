<!-- A deal's number, game and entry. -->
<script lang="ts">
  import type { EntryReport } from '../../engine';
  import { signed, t } from '../../words';
  import SuitSign from '../SuitSign.svelte';
  import { kindName, roundOf } from './wording';

  interface Props {
    game: EntryReport;
    number: number;
    isWarned: boolean;
    open: () => void;
  }
  const { game, number, isWarned, open }: Props = $props();
  // A row is worded again only when one of these changes, and not with each new list.
  const { game: kind, score } = $derived(game);
  const remark = $derived(game.overbid ? 'overbid' : roundOf(game));
</script>

<button class="plain" onclick={open}>
  <span class="muted number">{number}</span>
  <span class="unseen">{kindName(kind)}</span>
  <span class="kind" aria-hidden="true">
    {#if kind === 'clubs' || kind === 'spades' || kind === 'hearts' || kind === 'diamonds'}
      <SuitSign suit={kind} />
    {:else}{t(`short-${kind}`)}{/if}
  </span>
  <span class={['score', { minus: score < 0 }]}>{score ? signed(score) : ''}</span>
  {#if remark || isWarned}
    <span class="remark">
      {remark ? t(`remark-${remark}`) : ''}
      {isWarned ? t('remark-warned') : ''}
    </span>
  {/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(2ch, auto) 1.1rem 1fr;
    place-content: center start;
    gap: 0 0.125rem;
    width: 100%;
    padding: 0 0 0 0.125rem;
    line-height: 1.2;
    text-align: left;
    white-space: nowrap;
  }
  .number {
    font-size: 0.9em;
    font-weight: 400;
  }
  .kind {
    display: grid;
    place-items: center;
  }
  .score {
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
  .remark {
    grid-column: 1 / -1;
    color: var(--accent);
    font-size: min(0.75rem, 0.9em);
    white-space: normal;
  }
</style>
