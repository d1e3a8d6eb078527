<!-- The list as the paper has it, with all that has happened between the games. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Aside } from '../../engine';
  import Scroller from '../../ui/Scroller.svelte';
  import { figure, t } from '../../words';
  import type { Editor } from './editor';
  import GameButton from './GameButton.svelte';
  import { rowsOf } from './rows';
  import { lineText, roundOf } from './wording';

  const SHOWN = 6;
  const isPhone = new MediaQuery('max-width: 30rem');
  /** So many letters stand side by side above the players' columns. */
  const lettersAcross = $derived(isPhone.current ? 21 : 48);

  const { editor }: { editor: Editor } = $props();
  const { games, asides, players, errors, warnings } = $derived(editor.list);
  let showsAll = $state(false);
  const skipped = $derived(showsAll ? 0 : Math.max(0, games.length - SHOWN));
  const rows = $derived(rowsOf(games, asides, skipped));
  const isCrowded = $derived(
    players.some(({ name }) => name.length * players.length > lettersAcross),
  );

  function openAside({ line: at, says }: Aside): void {
    if (!says) editor.show({ sheet: 'faulty', at });
    else if (says.kind === 'comment') editor.show({ sheet: 'comment', at, comment: says.text });
    else editor.show({ sheet: 'line', place: { edit: 'replace', at }, kind: says.kind });
  }
</script>

{#if rows.length > 0}
  <section class="panel">
    {#if skipped > 0}<button class="plain all" onclick={() => (showsAll = true)}>
        {t('show-all', { count: games.length })}
      </button>{/if}
    <Scroller label={t('skat-list')}>
      <table class={{ crowded: isCrowded, many: players.length > 4 }}>
        <thead>
          <tr>
            <th>{t('game')}</th>
            {#each players as player, index (index)}<th style:width="{70 / players.length}%">
                <span>{player.name}</span>
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row (row.key)}
            {#if 'game' in row}
              <tr class={{ round: roundOf(row.game) }}>
                <td>
                  <GameButton
                    game={row.game}
                    number={row.number}
                    isWarned={warnings.some((it) => it.line === row.line)}
                    open={() => editor.show({ sheet: 'entry', at: row.line })}
                  />
                </td>
                {#each row.game.totals ?? [] as total, index (index)}
                  <td>{total === null || errors[0] ? '' : figure(total)}</td>
                {/each}
              </tr>
            {:else}
              {const { says, text } = $derived(row.aside)}
              <tr>
                <td colspan={players.length + 1}>
                  <button
                    class={['plain aside', says ? 'muted' : 'minus']}
                    onclick={() => openAside(row.aside)}
                  >
                    {says ? lineText(says) : t('says-faulty', { text })}
                  </button>
                </td>
              </tr>
            {/if}
          {/each}
        </tbody>
      </table>
    </Scroller>
    <p class="muted small">{t('tap-to-explain')}</p>
  </section>
{/if}

<style>
  section {
    padding-inline: 0.25rem;
  }
  td:first-child {
    padding: 0;
  }
  @media (max-width: 30rem) {
    .many td {
      font-size: min(0.8125rem, 3.4vw);
    }
    .many td + td {
      padding-inline: 0.125rem 1px;
    }
  }
  /* Upright names stay whole, where cut ones could look alike. */
  .crowded th span {
    display: inline-block;
    max-height: 7rem;
    overflow-wrap: anywhere;
    line-height: 1.1;
    text-align: left;
    vertical-align: bottom;
    rotate: 180deg;
    writing-mode: vertical-rl;
  }
  .round {
    background: var(--accent-soft);
  }
  .aside {
    justify-content: start;
    width: 100%;
    padding-inline: 0.25rem;
    overflow-wrap: anywhere;
    font-size: 0.875rem;
    font-weight: 400;
    text-align: left;
  }
  .all {
    width: 100%;
    color: var(--primary);
  }
  p {
    margin: 0.5rem 0.375rem 0;
  }
</style>
