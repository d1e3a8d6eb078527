<script lang="ts">
  import { flushSync } from 'svelte';
  import type { EditableList, EntryReport, GameType } from '../engine';
  import Scroller from '../ui/Scroller.svelte';
  import { signed, t } from '../words';
  import { gameName, stepText } from '../words/skat';
  import SuitSign from './SuitSign.svelte';

  const SHOWN = 6;
  const { list, open }: { list: EditableList; open: (line: number) => void } = $props();
  const games = $derived(list.games);
  let showsAll = $state(false);
  let isPrinting = $state(false);
  const first = $derived(showsAll || isPrinting ? 0 : Math.max(0, games.length - SHOWN));

  function nameOf({ game: kind }: EntryReport): string {
    return ['plain', 'ramsch', 'passed'].includes(kind) ? t(kind) : gameName(kind as GameType);
  }

  /** The browser takes its picture of the page before Svelte would update it. */
  function setPrinting(isOn: boolean): void {
    flushSync(() => (isPrinting = isOn));
  }
</script>

<svelte:window onbeforeprint={() => setPrinting(true)} onafterprint={() => setPrinting(false)} />

{#if games.length > 0}
  <section class="panel">
    {#if first > 0}<button class="plain all no-print" onclick={() => (showsAll = true)}>
        {t('show-all', { count: games.length })}
      </button>{/if}
    <Scroller label={t('skat-list')}>
      <table>
        <thead>
          <tr>
            <th>{t('game')}</th>
            {#each list.players as player, index (index)}<th class="name">
                {player.name}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each games.slice(first) as game, offset (game.line)}
            {const kind = $derived(game.game)}
            {const number = $derived(first + offset + 1)}
            <tr class={{ bock: game.bock_round }}>
              <td>
                <button class="plain" onclick={() => open(game.line)}>
                  <span class="muted number">{number}</span>
                  <span class="unseen">{nameOf(game)}</span>
                  <span class="kind" aria-hidden="true">
                    {#if kind === 'clubs' || kind === 'spades' || kind === 'hearts' || kind === 'diamonds'}<SuitSign
                        suit={kind}
                      />{:else}{t(`short-${kind}`)}{/if}
                  </span>
                  <span class={['score', { minus: game.score < 0 }]}>
                    {game.score ? signed(game.score) : ''}
                  </span>
                  {#if list.warnings.some((it) => it.line === game.line)}<span class="badge">
                      !
                    </span>{/if}
                </button>
                {#if isPrinting}<span class="muted small">
                    {game.steps?.map(stepText).join(', ') || nameOf(game)}
                  </span>{/if}
              </td>
              {#each list.players.keys() as index (index)}
                {const total = $derived(list.errors[0] ? null : (game.totals?.[index] ?? null))}
                <td>{total === null ? '' : String(total).replace('-', '−')}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
    <p class="muted small no-print">{t('tap-to-explain')}</p>
  </section>
{/if}

<style>
  .name {
    max-width: 14vw;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  td:first-child {
    padding: 0;
  }
  td button {
    gap: 0.25rem;
    padding: 0 0.25rem;
    white-space: nowrap;
  }
  .number {
    min-width: 2ch;
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .kind {
    display: grid;
    place-items: center;
    width: 1.25rem;
  }
  .score {
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  .bock {
    background: var(--accent-soft);
  }
  .all {
    width: 100%;
    color: var(--primary);
  }
  p {
    margin-top: 0.5rem;
  }
  @media print {
    td button {
      justify-content: start;
      width: 6rem;
      min-height: 0;
    }
    .score {
      text-decoration: none;
    }
    td + td,
    th + th {
      border-left: 1px solid var(--line);
    }
    .name {
      max-width: none;
    }
  }
</style>
