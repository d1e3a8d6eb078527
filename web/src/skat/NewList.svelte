<script lang="ts">
  import { engine, problemsOf, type HouseRules } from '../engine';
  import { go } from '../shell/router.svelte';
  import { toast } from '../shell/toast.svelte';
  import { pathOf, remove } from '../storage/documents';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import RuleFields from './RuleFields.svelte';

  const players = $state(['', '', '', '', '']);
  let rules = $state(engine.default_rules());
  let ruleFaults = $state<Record<string, string | undefined>>({});
  let name = $state('');
  let faults = $state<string[]>([]);

  const mistyped = $derived(Object.values(ruleFaults).flatMap((it) => it ?? []));
  const stored = (rules: HouseRules, title: string | null = null): string =>
    engine.store_header({ title, players: [], rules });

  async function start(): Promise<void> {
    const names = players.flatMap((it) => it.trim() || []);
    faults = [...engine.check_names(names).map(reasonFor), ...mistyped];
    if (faults.length > 0) return;
    const made = engine.new_list({ title: null, players: names, rules });
    faults = problemsOf(made).map(reasonFor);
    if ('Ok' in made) go(pathOf('list', await store.create('list', made.Ok)), true);
  }

  async function saveRules(): Promise<void> {
    faults = mistyped;
    if (faults.length > 0) return;
    await store.create('rules', stored(rules, name.trim()));
    toast.show('saved');
    name = '';
  }

  function take(saved: HouseRules): void {
    rules = saved;
    ruleFaults = {};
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
      {const { title, rules: its } = $derived(engine.stored_header(saved.text))}
      <div class="row">
        <button class="grow" aria-pressed={stored(its) === stored(rules)} onclick={() => take(its)}>
          {title}
        </button>
        <button
          class="plain"
          aria-label={t('remove', { name: title ?? '' })}
          onclick={() => remove(saved.id)}
        >
          <Icon name="close" />
        </button>
      </div>
    {/each}
    {#key rules}<RuleFields bind:rules bind:faults={ruleFaults} />{/key}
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
