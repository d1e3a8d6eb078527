<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, type Hero, type Skill } from '../engine';
  import { act } from '../storage/history';
  import Faults from '../ui/Faults.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import { choices, skills } from './party';

  const { id, hero, close }: { id: string; hero: Hero; close: () => void } = $props();

  type Field = 'wisdom' | 'mana' | Skill;
  type Values = Partial<Record<Field, number | null>>;
  /** The engine knows the ranges, and this is past all of them. */
  const OUT_OF_RANGE = 9999;

  const valuesOf = ({ wisdom, mana, levels }: Hero): Values => ({ wisdom, mana, ...levels });
  const start = untrack(() => hero);
  let name = $state(start.name);
  const typed = $state(valuesOf(start));
  let faults = $state<string[]>([]);

  function whole(value: Values[Field]): number | undefined {
    return /^\d{1,4}$/.test(String(value)) ? Number(value) : undefined;
  }

  function heroWith(number: (field: Field) => number): Hero {
    return {
      name: (name !== start.name && name.trim()) || hero.name,
      wisdom: number('wisdom'),
      mana: number('mana'),
      levels: Object.fromEntries(skills().map((skill) => [skill, number(skill)])),
    };
  }

  function followTitle(ofClass: Skill, hidden: Skill[]): void {
    const draft = heroWith((field) => whole(typed[field]) ?? 1);
    const { levels } = engine.follow_title(draft, ofClass);
    for (const skill of hidden) typed[skill] = levels[skill];
  }

  async function save(): Promise<void> {
    const grown = heroWith((field) => {
      // What was left alone here may have been changed in another tab.
      const isUntouched = typed[field] === valuesOf(start)[field];
      return whole(isUntouched ? (valuesOf(hero)[field] ?? 1) : typed[field]) ?? OUT_OF_RANGE;
    });
    faults = engine.check_hero(grown).map(reason);
    if (faults.length > 0) return;
    await act({ deed: 'change' }, (draft) => draft.change(id, JSON.stringify(grown)));
    close();
  }
</script>

{#snippet field(key: Field, label: string, onchange?: () => void)}
  <label class="field">
    {label}<input type="number" inputmode="numeric" bind:value={typed[key]} {onchange} />
  </label>
{/snippet}

<Dialog title={hero.name} {close}>
  <Form send={save}>
    <div class="even">
      <label class="field">{t('column-name')}<input maxlength="30" bind:value={name} /></label>
      {@render field('mana', t('mana-pool'))}
      {@render field('wisdom', t('wisdom'))}
    </div>
    {#each choices().classes as { class: ofClass, hidden } (ofClass)}
      <div class="panel skills">
        {@render field(ofClass, t(`skill-${ofClass}`), () => followTitle(ofClass, hidden))}
        <p><strong>{engine.title_of(whole(typed[ofClass]) ?? 1) ?? '–'}</strong></p>
        {#each hidden as skill (skill)}
          {@render field(skill, t(`skill-${skill}`))}
        {/each}
      </div>
    {/each}
    <p class="muted small">{t('hidden-skills-help')}</p>
    <Faults texts={faults} />
    <button class="primary">{t('save')}</button>
  </Form>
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
