<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scores } from '../engine';
  import { t } from '../words';
  import { SEATS } from './choices';

  const {
    scores,
    declare,
    children,
  }: { scores: Scores; declare: (player: string) => void; children: Snippet } = $props();
  const name = (index: number): string => scores.players[index]?.name ?? '';
</script>

<section class="panel stack no-print">
  <div class="status" aria-live="polite">
    <h2>{scores.next ? t('deals', { name: name(scores.next.dealer) }) : t('no-table')}</h2>
    {#if scores.bock_games_left > 0}<span class="badge">
        {t('bock-left', { count: scores.bock_games_left })}
      </span>{/if}
    {#if scores.ramsch_games_left > 0}<span class="badge">
        {t('ramsch-left', { count: scores.ramsch_games_left })}
      </span>{/if}
  </div>
  <fieldset>
    <legend>{t('who-plays')}</legend>
    <div class="even">
      {#each scores.next?.active ?? [] as player, seat (seat)}
        <button class="primary declarer" onclick={() => declare(name(player))}>
          <strong>{name(player)}</strong><span>{t(SEATS[seat] ?? 'fore')}</span>
        </button>
      {/each}
    </div>
  </fieldset>
  <div class="chips">{@render children()}</div>
</section>

<style>
  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    min-height: 1.5rem;
  }
  h2 {
    flex: auto;
  }
  .declarer {
    flex-direction: column;
    gap: 0;
    min-height: 4.25rem;
    padding-inline: 0.25rem;
  }
  strong {
    max-width: 100%;
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .declarer span {
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
