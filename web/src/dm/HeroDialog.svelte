<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, type Hero, type MagicChoices } from '../engine';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import { choices } from './party';

  const { id, hero, close }: { id: string; hero: Hero; close: () => void } = $props();
  const valuesOf = ({ wisdom, mana, levels }: Hero): Record<string, number | null> => ({
    wisdom,
    mana,
    ...levels,
  });
  const start = untrack(() => hero);
  let name = $state(start.name);
  const typed = $state(valuesOf(start));
  let faults = $state<string[]>([]);
  const classes = choices()
    .skills.filter(([skill, ofClass]) => skill === ofClass)
    .map(([skill]) => skill);
  const titleOf = (level: number | null | undefined): MagicChoices['titles'][number] | undefined =>
    choices().titles.findLast(([it]) => it <= (level ?? 0));

  /** The game shows only the title, so the hidden skills follow it as far as they must. */
  function followTitle(ofClass: string): void {
    const [most = 1, , least = 1] = titleOf(typed[ofClass]) ?? [];
    for (const [skill, its] of choices().skills) {
      if (its === ofClass && skill !== its)
        typed[skill] = Math.min(most, Math.max(least, typed[skill] ?? 1));
    }
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const number = (key: string): number => {
      // What was left alone here may have been changed in another tab.
      const value = typed[key] === valuesOf(start)[key] ? (valuesOf(hero)[key] ?? 1) : typed[key];
      // The engine knows the ranges, and 9999 is past all of them.
      return /^\d{1,4}$/.test(String(value)) ? Number(value) : 9999;
    };
    const grown = {
      name: (name !== start.name && name.trim()) || hero.name,
      wisdom: number('wisdom'),
      mana: number('mana'),
      levels: Object.fromEntries(choices().skills.map(([skill]) => [skill, number(skill)])),
    };
    faults = engine.check_hero(grown).map(reason);
    if (faults.length === 0 && (await store.change(id, () => JSON.stringify(grown)))) close();
  }
</script>

{#snippet field(key: string, label: string)}
  <label class="field">
    {label}<input
      type="number"
      inputmode="numeric"
      bind:value={typed[key]}
      onchange={() => followTitle(key)}
    />
  </label>
{/snippet}

<Dialog title={hero.name} {close}>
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
          {#if skill === ofClass}<p><strong>{titleOf(typed[skill])?.[1] ?? '–'}</strong></p>{/if}
        {/each}
      </div>
    {/each}
    <p class="muted small">{t('hidden-skills-help')}</p>
    <Faults texts={faults} />
    <button class="primary">{t('save')}</button>
  </form>
</Dialog>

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
