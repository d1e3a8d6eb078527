<script lang="ts">
  import { engine } from '../engine';
  import { go } from '../shell/router.svelte';
  import { pathOf } from '../storage/documents';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t, translated } from '../words';
  import { reasonFor } from '../words/problems';
  import { splitNames } from './words';

  /** The headers of the text form, each with the values on offer. The first is its default. */
  const HEADERS: Record<string, string[]> = {
    format: [
      '1 set',
      'first to 2',
      'first to 3',
      '2 sets by total',
      '3 sets by total',
      '2 sets by wins',
    ],
    starts: ['rotate', 'reverse', 'same', 'lowest first', 'decider by total'],
    rounds: ['none', '8', '10', '12', '15', '20'],
    target: ['50', '25', '30', '40', '100'],
    'fall-back': ['half', '0', 'stay', 'bounce', 'halve'],
    misses: ['3', '2', '4', '5', 'none'],
    'last miss': ['out', '0'],
    places: ['off', 'on'],
  };
  const slug = (text: string): string => text.replaceAll(' ', '-');

  const sides = $state([0, 1].map(() => ({ name: '', throwers: '' })));
  const chosen = $state(
    Object.fromEntries(Object.entries(HEADERS).map(([key, all]) => [key, all[0] ?? ''])),
  );
  let hasTeams = $state(false);
  let faults = $state<string[]>([]);

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const teams = sides.map(({ name, throwers }, index) => ({
      name: name.trim() || t('side', { number: index + 1 }),
      throwers: hasTeams ? splitNames(throwers) : [],
    }));
    const changed = Object.entries(chosen).filter(([key, value]) => value !== HEADERS[key]?.[0]);
    const made = engine.new_match(
      teams,
      changed.map(([key, value]) => `${key}: ${value}`),
    );
    if ('Err' in made) faults = made.Err.map(reasonFor);
    else go(pathOf('match', await store.create('match', made.Ok)), true);
  }
</script>

{#snippet header(key: string)}
  <Select
    label={t(`header-${slug(key)}`)}
    options={HEADERS[key] ?? []}
    name={(value) => translated(`value-${slug(value)}`) ?? value}
    bind:value={() => chosen[key] ?? '', (value) => (chosen[key] = value)}
  />
{/snippet}

<Page title={t('new-match')} up="/molkky">
  <form class="stack" onsubmit={start}>
    <section class="panel stack">
      <h2>{t('sides-in-order')}</h2>
      {#each sides as side, index (side)}
        {const name = $derived(t('side', { number: index + 1 }))}
        <div class="row">
          <input aria-label={name} placeholder={name} autocomplete="off" bind:value={side.name} />
          <button
            type="button"
            class="plain"
            aria-label={t('remove', { name })}
            disabled={sides.length === 1}
            onclick={() => sides.splice(index, 1)}
          >
            <Icon name="close" />
          </button>
        </div>
        {#if hasTeams}
          <label class="field">
            {t('throwers-of', { name: side.name || name })}<input bind:value={side.throwers} />
          </label>
        {/if}
      {/each}
      <div class="even">
        <button type="button" onclick={() => sides.push({ name: '', throwers: '' })}>
          <Icon name="plus" />{t('add-side')}
        </button>
        <Switch label={t('teams')} bind:checked={hasTeams} />
      </div>
    </section>
    <section class="panel">
      {@render header('format')}
      <details>
        <summary>{t('more-rules')}</summary>
        <div class="stack">
          {#each Object.keys(HEADERS).slice(1) as key (key)}{@render header(key)}{/each}
        </div>
      </details>
    </section>
    <Faults texts={faults} />
    <button class="primary">{t('start')}</button>
  </form>
</Page>
