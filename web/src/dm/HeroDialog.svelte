<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, type Hero, type Skill } from '../engine';
  import { correct } from '../storage/correction.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import { t } from '../words';
  import { corrected, faultOf, numberIn, typedOf, type Value } from './hero';
  import { choices, party } from './party';
  import { titleName } from './words';

  const { id, hero, close }: { id: string; hero: Hero; close: () => void } = $props();

  const start = typedOf(untrack(() => hero));
  const typed = $state({ ...start });

  function nameFault(): string | undefined {
    const name = typed.name.trim();
    if (!name) return t('hero-needs-name');
    const isTaken = party().some((it) => it.id !== id && it.hero.name === name);
    return isTaken && name !== start.name ? t('hero-name-taken') : undefined;
  }

  function titleOf(ofClass: Skill): string {
    const title = engine.title_of(numberIn(typed[ofClass]));
    return title ? titleName(title) : '–';
  }

  async function save(): Promise<void> {
    const isDone = await correct(id, { deed: 'edit-hero', name: hero.name }, (text) => ({
      Ok: corrected(JSON.parse(text) as Hero, start, typed),
    }));
    if (isDone) close();
  }
</script>

{#snippet field(value: Value, label: string)}
  <Field
    {label}
    inputmode="numeric"
    fault={faultOf(hero, value, typed[value])}
    bind:typed={typed[value]}
  />
{/snippet}

<Dialog title={hero.name} {close}>
  <Form send={save}>
    <Field label={t('column-name')} fault={nameFault()} bind:typed={typed.name} />
    <div class="pairs">
      {@render field('mana', t('mana-pool'))}
      {@render field('wisdom', t('wisdom'))}
    </div>
    {#each choices().classes as { class: ofClass, hidden } (ofClass)}
      <div class="panel pairs">
        {@render field(ofClass, t(`skill-${ofClass}`))}
        <p><strong>{titleOf(ofClass)}</strong></p>
        {#each hidden as skill (skill)}
          {@render field(skill, t(`skill-${skill}`))}
        {/each}
      </div>
    {/each}
    <p class="muted small">{t('hidden-skills-help')}</p>
    <button class="primary">{t('save')}</button>
  </Form>
</Dialog>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 0.5rem;
  }
  /* The title stands level with the field, below the height of its label. */
  .pairs p {
    margin-top: 1.4rem;
    line-height: var(--target);
  }
</style>
