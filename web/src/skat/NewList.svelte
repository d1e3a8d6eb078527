<script lang="ts">
  import { engine, problemsOf } from '../engine';
  import { go } from '../shell/router.svelte';
  import { toast } from '../shell/toast.svelte';
  import { describe, pathOf, remove } from '../storage/documents';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import { headersOf, rulesIn } from './houseRules';
  import RuleFields from './RuleFields.svelte';

  const players = $state(['', '', '', '', '']);
  let rules = $state(rulesIn(''));
  let name = $state('');
  let faults = $state<string[]>([]);

  async function start(): Promise<void> {
    const made = engine.new_list(
      players.flatMap((it) => it.trim() || []),
      headersOf(rules),
    );
    faults = problemsOf(made).map(reasonFor);
    if ('Ok' in made) go(pathOf('list', await store.create('list', made.Ok)), true);
  }

  async function saveRules(): Promise<void> {
    await store.create('rules', [`title: ${name.trim()}`, ...headersOf(rules), ''].join('\n'));
    toast.show('saved');
    name = '';
  }
</script>

<Page title={t('new-list')} up="/skat">
  <section class="panel stack">
    <h2>{t('players-in-order')}</h2>
    {#each players.keys() as index (index)}
      {const label = $derived(t('player', { number: index + 1 }))}
      {#if index < 4 || players[3] || players[4]}
        <input
          aria-label={label}
          placeholder={index < 3 ? label : t('optional', { label })}
          autocomplete="off"
          bind:value={players[index]}
        />
      {/if}
    {/each}
  </section>
  <section class="panel stack">
    <h2>{t('house-rules')}</h2>
    {#each store.all('rules') as saved (saved.id)}
      {const { title } = $derived(describe(saved))}
      <div class="row">
        <button
          class="grow"
          aria-pressed={headersOf(rulesIn(saved.text)).join() === headersOf(rules).join()}
          onclick={() => (rules = rulesIn(saved.text))}
        >
          {title}
        </button>
        <button
          class="plain"
          aria-label={t('remove', { name: title })}
          onclick={() => remove(saved.id)}
        >
          <Icon name="close" />
        </button>
      </div>
    {/each}
    <RuleFields bind:rules />
    <div class="row">
      <input aria-label={t('rules-name')} placeholder={t('rules-name')} bind:value={name} />
      <button class="save" disabled={!name.trim()} onclick={saveRules}>{t('save')}</button>
    </div>
  </section>
  <Faults texts={faults} />
  <button class="primary" onclick={start}>{t('start')}</button>
</Page>

<style>
  .save {
    flex: none;
  }
</style>
