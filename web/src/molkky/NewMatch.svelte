<script lang="ts">
  import { tick } from 'svelte';
  import { engine, type Team } from '../engine';
  import { goOnceStored } from '../shell/router.svelte';
  import { add } from '../storage/documents';
  import Faults from '../ui/Faults.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import Switch from '../ui/Switch.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import { filledIn, filledNameFaults } from '../ui/names';
  import RuleFields from './RuleFields.svelte';
  import ThrowerFields from './ThrowerFields.svelte';
  import { draftsOf, readDrafts } from './ways';

  const emptySide = (): Team => ({ name: '', throwers: [] });
  const sides = $state([emptySide(), emptySide()]);
  let drafts = $state(draftsOf([]));
  let hasTeams = $state(false);
  let refusals = $state<string[]>([]);
  let list: HTMLElement;
  const faults = $derived(filledNameFaults(sides.map((side) => side.name)));

  const standIn = (at: number): string => t('side', { number: at + 1 });

  /** An empty row is no side, unless nobody has bothered with names at all. */
  function teams(): Team[] {
    const typed = sides.map(({ name, throwers }) => ({
      name: name.trim(),
      throwers: hasTeams ? filledIn(throwers) : [],
    }));
    const isFilled = ({ name, throwers }: Team): boolean => name !== '' || throwers.length > 0;
    const hasNames = typed.some(isFilled);
    return typed.flatMap((team, at) =>
      hasNames && !isFilled(team) ? [] : { ...team, name: team.name || standIn(at) },
    );
  }

  async function addSide(): Promise<void> {
    sides.push(emptySide());
    await tick();
    list.lastElementChild?.querySelector('input')?.focus();
  }

  async function start(): Promise<void> {
    const made = engine.new_match({ title: null, sides: teams(), rules: readDrafts(drafts).rules });
    if ('Err' in made) refusals = made.Err.map(reasonFor);
    else await goOnceStored(add('match', made.Ok), true);
  }
</script>

<Page title={t('new-match')} up="/molkky">
  <Form send={start}>
    <section class="panel stack">
      <h2>{t('sides-in-order')}</h2>
      <div class="stack" bind:this={list}>
        {#each sides as side, at (side)}
          <div class="stack">
            <Field hideLabel label={standIn(at)} fault={faults[at]} bind:typed={side.name}>
              <IconButton
                icon="close"
                label={t('remove', { name: standIn(at) })}
                disabled={sides.length === 1}
                onclick={() => sides.splice(at, 1)}
              />
            </Field>
            {#if hasTeams}
              <div class="stack throwers">
                <ThrowerFields team={side.name || standIn(at)} bind:throwers={side.throwers} />
              </div>
            {/if}
          </div>
        {/each}
      </div>
      <div class="chips">
        <button type="button" onclick={addSide}><Icon name="plus" />{t('add-side')}</button>
        <Switch label={t('teams')} bind:checked={hasTeams} />
      </div>
    </section>
    <section class="panel"><RuleFields isFolded bind:drafts /></section>
    <Faults texts={refusals} />
    <button class="primary">{t('start')}</button>
  </Form>
</Page>

<style>
  .throwers {
    gap: 0.375rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--line);
  }
</style>
