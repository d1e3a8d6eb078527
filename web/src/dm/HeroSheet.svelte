<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, type Hero } from '../engine';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import { choices } from './party';

  const { id, hero, close }: { id: string; hero: Hero; close: () => void } = $props();
  let name = $state(untrack(() => hero.name));
  const typed = $state<Record<string, number | null>>(
    untrack(() => ({ wisdom: hero.wisdom, mana: hero.mana, ...hero.levels })),
  );
  let faults = $state<string[]>([]);
  const classes = choices()
    .skills.filter(([skill, ofClass]) => skill === ofClass)
    .map(([skill]) => skill);
  const titleOf = (level: number | null | undefined): string =>
    choices().titles.findLast(([it]) => it <= (level ?? 0))?.[1] ?? '–';

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The engine knows the ranges, and 9999 is past all of them.
    const number = (key: string): number =>
      /^\d{1,4}$/.test(String(typed[key])) ? Number(typed[key]) : 9999;
    const levels = Object.fromEntries(choices().skills.map(([skill]) => [skill, number(skill)]));
    const grown = {
      name: name.trim() || hero.name,
      wisdom: number('wisdom'),
      mana: number('mana'),
      levels,
    };
    faults = engine.check_hero(grown).map(reason);
    if (faults.length === 0 && (await store.change(id, () => JSON.stringify(grown)))) close();
  }
</script>

{#snippet field(key: string, label: string)}
  <label class="field">
    {label}<input type="number" inputmode="numeric" bind:value={typed[key]} />
  </label>
{/snippet}

<Sheet title={hero.name} {close}>
  <form class="stack" novalidate onsubmit={save}>
    <div class="even">
      <label class="field">{t('column-name')}<input maxlength="30" bind:value={name} /></label>
      {@render field('mana', t('mana-pool'))}
      {@render field('wisdom', t('wisdom'))}
    </div>
    {#each classes as ofClass (ofClass)}
      <div class="panel skills">
        {#each choices().skills.filter(([, it]) => it === ofClass) as [skill] (skill)}
          {@render field(skill, t(`skill-${skill}`))}
          {#if skill === ofClass}<p><strong>{titleOf(typed[skill])}</strong></p>{/if}
        {/each}
      </div>
    {/each}
    <p class="muted small">{t('hidden-skills-help')}</p>
    <Faults texts={faults} />
    <button class="primary">{t('save')}</button>
  </form>
</Sheet>

<style>
  .skills {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem;
  }
  .skills p {
    line-height: var(--target);
  }
</style>
