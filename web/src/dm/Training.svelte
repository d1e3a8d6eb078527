<script lang="ts">
  import { engine, problemsOf, valueOf } from '../engine';
  import { choice } from '../storage/settings';
  import Faults from '../ui/Faults.svelte';
  import Page from '../ui/Page.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import { decimal, percent, t } from '../words';
  import { reason } from '../words/problems';
  import BookFields from './BookFields.svelte';
  import CasterChoice from './CasterChoice.svelte';
  import { book, caster, choices, skills, spellName, TABS } from './party';
  import Runes from './Runes.svelte';

  const skill = choice('dm-skill', ['wizard', ...skills()]);
  const hero = $derived(caster());
  const level = $derived(hero?.levels[skill.value] ?? 1);
  const targets = $derived(choices().titles.filter((it) => it.level > level));
  let target = $derived(targets[1] ?? targets[0]);
  let hasFlask = $state(true);
  const planned = $derived(
    hero ? engine.train(book(), hero, skill.value, target?.level ?? level, hasFlask) : undefined,
  );
  const plan = $derived(valueOf(planned));
</script>

<Page title={t('dm')} up="/" tabs={TABS}>
  <CasterChoice />
  {#if hero}
    <div class="even">
      <Select
        label={t('skill')}
        options={skills()}
        name={(it) => `${t(`skill-${it}`)} (${hero.levels[it] ?? 1})`}
        bind:value={skill.value}
      />
      <Select
        label={t('target-level')}
        options={targets}
        name={(it) => (it ? `${it.level} · ${it.title}` : '')}
        bind:value={target}
      />
    </div>
    <Faults mild texts={problemsOf(planned).map(reason)} />
  {/if}
  {#if plan}
    <section class="panel">
      <h2 aria-live="polite">
        {t('plan-total', { casts: Math.round(plan.casts), mana: Math.round(plan.mana) })}
      </h2>
      <table>
        <thead>
          <tr>
            <th>{t('level')}</th><th class="left">{t('practise')}</th><th>{t('casts')}</th><th>
              {t('column-mana')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each plan.stages as stage, index (index)}
            <tr>
              <td>{stage.level}</td>
              <td class="left">
                <strong>{spellName({ name: stage.spell })}</strong>
                <span class="muted small">{percent(stage.chance)}</span><br />
                <span class="small"><Runes runes={stage.runes} /></span>
              </td>
              <td>{decimal(stage.casts, stage.casts < 10 ? 1 : 0)}</td>
              <td>{decimal(stage.mana)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
    <p class="muted small">{t('training-help')} {book().game === 'dm2' ? t('caveat-dm2') : ''}</p>
  {/if}
  <Switch label={t('has-flask')} bind:checked={hasFlask} />
  <BookFields />
</Page>
