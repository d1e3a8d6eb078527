<script lang="ts">
  import type { EditableMatch, Place, ThrowReport } from '../engine';
  import Scroller from '../ui/Scroller.svelte';
  import { t } from '../words';
  import { markName, pointMarks } from './words';

  const { match, open }: { match: EditableMatch; open: (place: Place) => void } = $props();

  const [miss] = pointMarks();
  const parts = $derived(
    [
      ...match.sets.map((set, index) => ({ ...set, title: t('set', { number: index + 1 }) })),
      ...match.molkkouts.map((molkkout) => ({ ...molkkout, title: t('molkkout') })),
    ].sort((a, b) => b.line - a.line),
  );

  function rounds(turns: ThrowReport[]): ThrowReport[][] {
    const all: ThrowReport[][] = [];
    for (const turn of turns) (all[turn.round - 1] ??= []).push(turn);
    return all;
  }
</script>

{#snippet table({ line, title, throws = [] }: (typeof parts)[number])}
  <Scroller label={title}>
    <table>
      <thead>
        <tr>
          <th>{t('round')}</th>
          {#each match.sides as side, index (index)}<th>{side.name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rounds(throws) as round, number (number)}
          <tr>
            <th scope="row" class="muted">{number + 1}</th>
            {#each match.sides as side, index (index)}
              <td>
                {#each round?.filter((turn) => turn.side === side.name) ?? [] as { mark, index: at, points, score, equalled }, key (key)}
                  <button
                    class="plain"
                    disabled={at === null}
                    onclick={() => open({ line, index: at ?? 0 })}
                  >
                    <span class={{ minus: points === 0 }}>{mark === miss ? '✕' : mark}</span>
                    <span class="muted small">{score}</span>
                    <span class="unseen">
                      {t('throw-label', {
                        name: side.name,
                        round: number + 1,
                        mark: markName(mark),
                      })}
                    </span>
                  </button>
                  {#each equalled as name (name)}
                    <div class="minus small equalled">{t('equalled', { name })}</div>
                  {/each}
                {/each}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
{/snippet}

{#each parts as part, index (part.line)}
  {let isOpen = $derived(index === 0)}
  <details class="panel lazy" bind:open={isOpen}>
    <summary>
      {part.title}{part.winner === null ? '' : ` · ${t('wins', { name: part.winner })}`}
    </summary>
    {#if isOpen}{@render table(part)}{/if}
    <p class="muted small">{t('tap-to-edit')}</p>
  </details>
{/each}

<style>
  details {
    padding-block: 0.25rem;
  }
  details p {
    padding-block: 0.5rem;
  }
  td {
    padding: 0;
  }
  tr:has(.equalled) > * {
    vertical-align: baseline;
  }
  button {
    align-items: baseline;
    padding: 0.5rem 0.3rem 0;
    font-size: 1.15rem;
    overflow-wrap: normal;
  }
  .equalled {
    padding: 0 0.3rem 0.3rem;
  }
  button .small {
    min-width: 2ch;
    font-weight: 400;
    text-align: right;
  }
</style>
