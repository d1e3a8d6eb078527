<script lang="ts">
  import { engine, problemsOf, type HouseRules } from '../../engine';
  import { goOnceStored } from '../../shell/router.svelte';
  import { add, remove } from '../../storage/documents';
  import { act } from '../../storage/history';
  import { store } from '../../storage/store.svelte';
  import Faults from '../../ui/Faults.svelte';
  import { isFilledRightly } from '../../ui/fields';
  import Form from '../../ui/Form.svelte';
  import Field from '../../ui/Field.svelte';
  import Page from '../../ui/Page.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { filledIn } from '../../ui/names';
  import { t } from '../../words';
  import PlayerFields from './PlayerFields.svelte';
  import RuleFields from './RuleFields.svelte';
  import { plainReason } from './wording';

  let title = $state('');
  let rows = $state<string[]>([]);
  let rules = $state(engine.default_rules());
  let rulesPanel = $state<HTMLElement>();
  let rulesName = $state('');
  let faults = $state<string[]>([]);

  const stored = (rules: HouseRules, title: string | null = null): string =>
    engine.store_header({ title, players: [], rules });

  async function start(): Promise<void> {
    const made = engine.new_list({ title: title.trim() || null, players: filledIn(rows), rules });
    faults = problemsOf(made).map(plainReason);
    if ('Ok' in made) await goOnceStored(add('list', made.Ok), true);
  }

  async function saveRules(): Promise<void> {
    if (!isFilledRightly(rulesPanel)) return;
    const name = rulesName.trim();
    const text = stored(rules, name);
    const old = store.all('rules').find((it) => engine.stored_header(it.text).title === name);
    if (old) await act({ deed: 'list-replace-rules', name }, (draft) => draft.change(old.id, text));
    else await act({ deed: 'add', name }, (draft) => draft.create('rules', text));
    rulesName = '';
  }
</script>

<Page title={t('new-list')} up="/skat">
  <Form send={start}>
    <section class="panel stack">
      <h2>{t('players-in-order')}</h2>
      <PlayerFields bind:rows />
      <Field label={t('list-title')} bind:typed={title} />
    </section>
    <section class="panel stack" bind:this={rulesPanel}>
      <h2>{t('house-rules')}</h2>
      {#each store.all('rules') as saved (saved.id)}
        {const { title: name, rules: its } = $derived(engine.stored_header(saved.text))}
        <div class="row">
          <button
            type="button"
            class="grow"
            aria-pressed={stored(its) === stored(rules)}
            onclick={() => (rules = its)}
          >
            {name}
          </button>
          <IconButton
            icon="close"
            label={t('remove', { name: name ?? '' })}
            onclick={() => remove(saved.id)}
          />
        </div>
      {/each}
      {#key rules}<RuleFields bind:rules />{/key}
      <Field label={t('rules-name')} bind:typed={rulesName}>
        <button type="button" class="save" disabled={!rulesName.trim()} onclick={saveRules}>
          {t('save')}
        </button>
      </Field>
    </section>
    <Faults texts={faults} />
    <button class="primary">{t('start')}</button>
  </Form>
</Page>

<style>
  .save {
    flex: none;
    margin-left: 0.5rem;
    font-size: 1rem;
  }
</style>
