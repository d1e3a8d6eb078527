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
  import { OFFERS } from './offers';
  import { splitNames } from './words';

  const sides = $state([0, 1].map(() => ({ name: '', throwers: '' })));
  /** For each rule, the index of the chosen offer. */
  const chosen = $state(OFFERS.map(() => 0));
  let hasTeams = $state(false);
  let faults = $state<string[]>([]);

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const teams = sides.map(({ name, throwers }, index) => ({
      name: name.trim() || t('side', { number: index + 1 }),
      throwers: hasTeams ? splitNames(throwers) : [],
    }));
    faults = engine.check_names(teams.flatMap((it) => [it.name, ...it.throwers])).map(reasonFor);
    if (faults.length > 0) return;
    const rules = OFFERS.flatMap(({ offers }, index) => offers[chosen[index] ?? 0]?.rule ?? []);
    const made = engine.new_match({ title: null, sides: teams, rules });
    if ('Err' in made) faults = made.Err.map(reasonFor);
    else go(pathOf('match', await store.create('match', made.Ok)), true);
  }
</script>

{#snippet rule(index: number)}
  {const { rule, offers } = $derived(OFFERS[index] ?? { rule: '', offers: [] })}
  <Select
    label={t(`header-${rule}`)}
    options={[...offers.keys()]}
    name={(at) => translated(`value-${offers[at]?.name ?? ''}`) ?? offers[at]?.name ?? ''}
    bind:value={() => chosen[index] ?? 0, (at) => (chosen[index] = at)}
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
      {@render rule(0)}
      <details>
        <summary>{t('more-rules')}</summary>
        <div class="stack">
          {#each [...OFFERS.keys()].slice(1) as index (index)}{@render rule(index)}{/each}
        </div>
      </details>
    </section>
    <Faults texts={faults} />
    <button class="primary">{t('start')}</button>
  </form>
</Page>
