<script lang="ts">
  import { keepAwake } from '../shell/awake';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { percent, t } from '../words';
  import { book } from './book';
  import BookFields from './BookFields.svelte';
  import CastDetails from './CastDetails.svelte';
  import CasterChoice from './CasterChoice.svelte';
  import * as pad from './pad';
  import { choices, TABS } from './party';
  import Runes from './Runes.svelte';
  import RuneSign from './RuneSign.svelte';
  import { spellName } from './words';

  const runes = $derived(pad.pressed());
  const spoken = $derived(pad.spoken());
  const chance = $derived(spoken?.spell ? (spoken.cast?.chance ?? null) : null);

  $effect(keepAwake);
</script>

<Page title={t('dm')} up="/" tabs={TABS} undoable>
  <CasterChoice />
  <section class="stone stack" aria-label={t('rune-pad')}>
    <div class="row">
      <p class="spoken grow" role="img" aria-label={runes.join(' ') || t('no-runes')}>
        {#each choices().rows.keys() as at (at)}
          <span>
            {#if runes[at]}<RuneSign rune={runes[at]} />{/if}
          </span>
        {/each}
      </p>
      <button
        aria-label={t('erase-rune')}
        data-repeat
        disabled={runes.length === 0}
        onclick={pad.erase}
      >
        <Icon name="erase" />
      </button>
      <button aria-label={t('clear')} disabled={runes.length === 0} onclick={pad.clear}>
        <Icon name="close" />
      </button>
    </div>
    <fieldset>
      <legend>{t(`row-${spoken?.row ?? 'power'}`)}</legend>
      <div class="keys" data-repeat>
        {#each spoken?.keys ?? [] as { rune, mana }, column (column)}
          <button onclick={() => pad.press(column)}>
            <span class="sign"><RuneSign {rune} /></span>{rune} <span class="small">{mana}</span>
            <span class="unseen">{t('mana')}</span>
          </button>
        {/each}
      </div>
    </fieldset>
  </section>
  <section class="panel stack" aria-live="polite">
    {#if spoken?.spell}
      <h2 class="spell">{spellName(spoken.spell)}</h2>
    {:else}
      <h2>
        {t(spoken?.cast ? (book().depth === null ? 'does-nothing' : 'no-scroll') : 'press-runes')}
      </h2>
    {/if}
    <div class="even figures">
      <p><strong>{spoken?.mana}</strong> {t('mana')}</p>
      {#if spoken?.spell && !spoken.cast?.payable}
        <p class="minus"><strong>–</strong> {t('chance')}</p>
      {:else}
        <p><strong>{chance === null ? '–' : percent(chance)}</strong> {t('chance')}</p>
      {/if}
    </div>
    {#if spoken?.cast}<CastDetails cast={spoken.cast} spell={spoken.spell} />{/if}
    {#if spoken?.nearest}
      <p>
        {t('nearest', { name: spellName(spoken.nearest) })}
        <Runes runes={spoken.nearest.formula} />
      </p>
    {/if}
  </section>
  <BookFields />
</Page>

<style>
  .stone {
    padding: 0.75rem 0.375rem;
    border-radius: 1rem;
    background: var(--stone);
    color: var(--glow);
    --panel: #333a47;
    --edge: #566074;
    --muted: #c4cbd8;
  }
  .row,
  legend {
    padding-inline: 0.375rem;
  }
  .spoken {
    display: flex;
    gap: 0.25rem;
    font-size: 1.4rem;
  }
  .spoken span {
    display: grid;
    flex: 1;
    place-items: center;
    height: 3.25rem;
    border-radius: 0.5rem;
    background: #0d0f14;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.2rem;
  }
  .keys button {
    flex-direction: column;
    gap: 0.125rem;
    padding: 0.75rem 0 0.5rem;
    color: #fff;
    white-space: nowrap;
  }
  .sign {
    color: var(--glow);
    font-size: 1.45rem;
  }
  .keys .small {
    color: var(--muted);
    font-weight: 400;
  }
  .spell {
    font-size: 1.5rem;
  }
  .figures strong {
    display: block;
    font-size: 2.25rem;
    line-height: 1;
  }
</style>
