<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EditableList } from '../engine';
  import { t } from '../words';
  import { SEATS } from './choices';

  interface Props {
    list: EditableList;
    declare: (player: string) => void;
    children: Snippet;
  }
  const { list, declare, children }: Props = $props();
</script>

<section class="panel stack no-print">
  <div class="status" aria-live="polite">
    <h2>{list.next_dealer ? t('deals', { name: list.next_dealer }) : t('no-table')}</h2>
    {#if list.bock_games_left > 0}<span class="badge">
        {t('bock-left', { count: list.bock_games_left })}
      </span>{/if}
    {#if list.ramsch_games_left > 0}<span class="badge">
        {t('ramsch-left', { count: list.ramsch_games_left })}
      </span>{/if}
  </div>
  <fieldset>
    <legend>{t('who-plays')}</legend>
    <div class="even">
      {#each list.next_seats ?? [] as player, seat (seat)}
        <button class="primary declarer" onclick={() => declare(player)}>
          <strong>{player}</strong><span>{t(SEATS[seat] ?? 'fore')}</span>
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
