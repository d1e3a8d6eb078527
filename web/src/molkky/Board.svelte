<script lang="ts">
  import type { EditableMatch } from '../engine';
  import { t } from '../words';

  const { match }: { match: EditableMatch } = $props();
  const isSound = $derived(match.errors.length === 0);
  const next = $derived(isSound ? match.next : null);
  const last = $derived(match.sets.at(-1));
  const molkkout = $derived(match.molkkouts.find((it) => it.winner === null));
  // Between two sets, the board is that of the next.
  const set = $derived(next && last?.finished && !molkkout ? undefined : last);
  const hasSets = $derived(match.sets.length > 1 || (last?.finished && !match.finished));
  const isInDanger = $derived(next !== null && match.misses_left === 1);

  const caption = $derived.by(() => {
    if (molkkout) return t('molkkout');
    if (!set && last?.winner) return t('set-won', { number: match.sets.length, name: last.winner });
    return t('set', { number: match.sets.length + (set ? 0 : 1) });
  });
  const advice = $derived.by(() => {
    if (isInDanger) return t('must-hit');
    if (molkkout) return t('molkkout-pins');
    return t('misses', { count: set?.sides.find((side) => side.name === next)?.misses ?? 0 });
  });
  const outcome = $derived.by(() => {
    if (!isSound) return t('has-fault');
    return match.winner === null ? t('drawn') : t('wins', { name: match.winner });
  });
</script>

<section class="board" aria-label={t('score')}>
  <div class={['up', { danger: isInDanger }]} aria-live="polite" aria-atomic="true">
    {#if next}
      <div class="grow">
        <p class="caption">{caption}{match.next_thrower ? ` · ${next}` : ''}</p>
        <p class="name">{match.next_thrower ?? next}</p>
        <p class="caption">{advice}</p>
      </div>
      {#if match.needs !== null}
        <p class="needs"><span class="caption">{t('needs')}</span> {match.needs}</p>
      {/if}
    {:else}
      <p class="name outcome">{outcome}</p>
    {/if}
  </div>
  <ol>
    {#each match.sides as side, index (index)}
      {const own = $derived(set?.sides[index])}
      {const sum = $derived(molkkout?.sides.find(({ name }) => name === side.name)?.score)}
      <li class={{ due: side.name === next, out: own?.out }}>
        <span class="grow side">{side.name}</span>
        {#if own?.out}
          <span class="minus">{t('out')}</span>
        {:else if own?.misses && !molkkout}
          <span class="minus" role="img" aria-label={t('misses', { count: own.misses })}>
            {'✕'.repeat(Math.min(own.misses, 5))}
          </span>
        {/if}
        {#if hasSets}<span class="sets">
            {t('sets-and-total', { sets: side.sets_won, total: side.total })}
          </span>{/if}
        <strong>{molkkout ? (sum ?? '–') : (own?.score ?? 0)}</strong>
      </li>
    {/each}
  </ol>
</section>

<style>
  .board {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
  }
  .up {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 7.25rem;
    padding: 0.5rem 1rem;
    background: var(--table);
    color: #fff;
  }
  .up.danger {
    background: #a01d0d;
  }
  .caption {
    font-size: 1rem;
    font-weight: 600;
  }
  .name {
    font-size: 2.5rem;
    font-weight: 800;
    line-height: 1.2;
  }
  .up p:not(.outcome, .needs),
  .side {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .needs {
    display: grid;
    font-size: 4.75rem;
    font-weight: 800;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  ol {
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0 1rem;
    font-size: 1.35rem;
    font-weight: 700;
    white-space: nowrap;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .due {
    background: var(--soft);
    box-shadow: inset 0.375rem 0 var(--primary);
  }
  .out .side {
    text-decoration: line-through;
  }
  .sets {
    color: var(--muted);
    font-size: 0.875rem;
  }
  strong {
    min-width: 2.2ch;
    font-size: 2.1rem;
    text-align: right;
  }
</style>
