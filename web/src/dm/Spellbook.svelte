<script lang="ts">
  import { engine, valueOf, type Cast } from '../engine';
  import { go } from '../shell/router.svelte';
  import Page from '../ui/Page.svelte';
  import { percent, t } from '../words';
  import BookFields from './BookFields.svelte';
  import CasterChoice from './CasterChoice.svelte';
  import { book, caster, pressed, spellName, TABS } from './party';
  import Runes from './Runes.svelte';

  let search = $state('');
  const spells = $derived(valueOf(engine.spellbook(book(), caster()))?.spells ?? []);
  // The search is for the words on the screen, in whatever language they are.
  const found = $derived(
    spells.filter((spell) => {
      const words = [
        spellName(spell),
        spell.name,
        spell.formula,
        t(`kind-${spell.kind}`),
        t(`skill-${spell.skill}`),
      ];
      return words.some((word) => word.toLowerCase().includes(search.trim().toLowerCase()));
    }),
  );

  async function speak({ payments }: Cast): Promise<void> {
    await pressed().change({ deed: 'choose', label: 'runes' }, () => payments.map((it) => it.rune));
    go('/dm', true);
  }
</script>

<Page title={t('dm')} up="/" tabs={TABS}>
  <BookFields />
  <CasterChoice />
  <input
    type="search"
    aria-label={t('search-spells')}
    placeholder={t('search-spells')}
    bind:value={search}
  />
  {#each found as spell (spell.name)}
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
    </section>
  {:else}
    <p>{t('no-spell')}</p>
  {/each}
  <p class="muted small">{t('spellbook-help')} {book().depth === null ? '' : t('guard-help')}</p>
</Page>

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
  button {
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
  .safe {
    border-color: var(--primary);
    background: var(--soft);
  }
</style>
