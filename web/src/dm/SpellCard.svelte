<!-- A spell at each of its powers. -->
<script lang="ts">
  import type { Cast, SpellEntry } from '../engine';
  import { go } from '../shell/router.svelte';
  import { percent, t } from '../words';
  import { pressAll } from './pad';
  import Runes from './Runes.svelte';
  import { spellName } from './words';

  /** A spell that is shown in spite of the guard has a way to `hide` it. */
  const { spell, hide }: { spell: SpellEntry; hide?: () => void } = $props();

  /** The page changes first, so that the step is undone on the pad. */
  function speak({ payments }: Cast): void {
    go('/dm', true);
    void pressAll(payments.map((it) => it.rune));
  }
</script>

<section class="panel stack">
  <div>
    <div class="heading">
      <h2>{spellName(spell)}</h2>
      <Runes runes={spell.formula} />
    </div>
    <p class="muted small">
      {t(`kind-${spell.kind}`)} · {t(`skill-${spell.skill}`)}{spell.caveat === 'unverified'
        ? ` · ${t('caveat-unverified')}`
        : ''}
    </p>
  </div>
  <div class="powers">
    {#each spell.casts ?? [] as cast (cast.runes)}
      <button class={{ safe: cast.safe }} onclick={() => speak(cast)}>
        <span class="small">{cast.payments[0]?.rune}</span>
        <strong>{cast.mana}</strong>
        {#if cast.chance !== null}<span class="small">
            {cast.payable ? percent(cast.chance) : '–'}
          </span>{/if}
      </button>
    {/each}
  </div>
  {#if hide}<button class="plain" onclick={hide}>{t('hide-again')}</button>{/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding-inline: 0.375rem;
  }
  section > div:first-child {
    padding-inline: 0.375rem;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
  }
  .powers {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.2rem;
  }
  .powers button {
    flex-direction: column;
    gap: 0;
    padding-inline: 0;
    border-color: var(--line);
    font-weight: 400;
    white-space: nowrap;
  }
  button .small {
    font-size: 0.8125rem;
  }
  .powers .safe {
    border-color: var(--primary);
    background: var(--soft);
  }
</style>
