<script lang="ts">
  import { engine, problemsOf, valueOf } from '../engine';
  import type { Checked, Spellbook, TrainReport } from '../engine';
  import { choice, setting } from '../storage/settings';
  import Faults from '../ui/Faults.svelte';
  import Page from '../ui/Page.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import { decimal, percent, t } from '../words';
  import { reason } from '../words/problems';
  import { book, depth, knowsDepths, wholeBook } from './book';
  import BookFields from './BookFields.svelte';
  import CasterChoice from './CasterChoice.svelte';
  import { caster, choices, skills, TABS } from './party';
  import Runes from './Runes.svelte';
  import { depthName, spellName, titleName } from './words';

  const skill = choice('dm-skill', ['wizard', ...skills()], 'skill');
  const hero = $derived(caster());
  const level = $derived(hero?.levels[skill.value] ?? 1);
  const targets = $derived(choices().titles.filter((it) => it.level > level));
  const target = setting('dm-target', { read: targetIn, print: String }, 'target-level');
  const flask = choice('dm-flask', ['on', 'off'], 'has-flask');
  const hasFlask = $derived(flask.value === 'on');
  const planned = $derived(planWith(book()));
  const plan = $derived(valueOf(planned));
  const isGuardInTheWay = $derived(!plan && valueOf(planWith(wholeBook())) !== undefined);

  function planWith(spells: Spellbook): Checked<TrainReport> | undefined {
    return hero ? engine.train(spells, hero, skill.value, target.value, hasFlask) : undefined;
  }

  /** Where none is chosen that still lies ahead, it is two titles up. */
  function targetIn(text?: string): number {
    const chosen = targets.find((it) => String(it.level) === text);
    return (chosen ?? targets[1] ?? targets[0])?.level ?? level;
  }

  function targetName(level: number): string {
    const title = engine.title_of(level);
    return title ? `${level} · ${titleName(title)}` : String(level);
  }
</script>

<Page title={t('dm')} up="/" tabs={TABS} undoable>
  <CasterChoice />
  {#if hero}
    <div class="fields">
      <Select
        label={t('skill')}
        options={skills()}
        name={(it) => `${t(`skill-${it}`)} (${hero.levels[it] ?? 1})`}
        bind:value={skill.value}
      />
      {#if targets.length > 0}
        <Select
          label={t('target-level')}
          options={targets.map((it) => it.level)}
          name={targetName}
          bind:value={target.value}
        />
      {/if}
    </div>
    <Switch
      label={t('has-flask')}
      bind:checked={() => hasFlask, (isOn) => (flask.value = isOn ? 'on' : 'off')}
    />
    <Faults mild texts={problemsOf(planned).map(reason)}>
      {#if isGuardInTheWay}<p>{t('guard-help')}</p>{/if}
    </Faults>
  {/if}
  {#if plan}
    <section class="panel">
      <h2 aria-live="polite">
        {t('plan-total', { casts: Math.round(plan.casts), mana: Math.round(plan.mana) })}
      </h2>
      <p class="muted small">
        {t(`game-${book().game}`)}{knowsDepths() ? ` · ${depthName(depth().value)}` : ''}
      </p>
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
  <BookFields />
</Page>
