<script lang="ts">
  import { toggled } from '../storage/settings';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from '../words';
  import type { HouseRules } from './houseRules';

  const SCORINGS = ['', 'plain', 'bierlachs 301', 'bierlachs 401', 'bierlachs 501'];
  const STAKES = [
    '',
    '0.1 cents',
    '0.25 cents',
    '0.5 cents',
    '1 cent',
    '2 cents',
    '5 cents',
    '10 cents',
  ];
  const SETTINGS = {
    bock: ['60:60', 'grand hand', 'kontra', 're', 'schneider', 'value 100', 'triple', 'hundreds'],
    ramsch: ['schieben', 'skat to loser', 'after bock', 'cap 250'],
  };
  let { rules = $bindable() }: { rules: HouseRules } = $props();

  const scoringName = (it: string): string =>
    t(`scoring-${it.split(' ')[0] || 'seeger-fabian'}`, { target: it.slice(-3) });
  const stakeName = (it: string): string =>
    it ? t('cents', { count: parseFloat(it) }) : t('value-none');
</script>

<Select
  label={t('scoring')}
  options={SCORINGS}
  name={scoringName}
  bind:value={() => rules.scoring[0] ?? '', (it) => (rules.scoring = [it])}
/>
{#each ['bock', 'ramsch'] as const as key (key)}
  <Switch
    label={t(`${key}-rule`)}
    bind:checked={() => rules[key].length > 0, (isOn) => (rules[key] = isOn ? ['on'] : [])}
  />
  {#if rules[key].length > 0}
    <fieldset>
      <legend>{t(`${key}-help`)}</legend>
      <div class="chips">
        {#each SETTINGS[key] as setting (setting)}
          <Toggle
            label={t(`rule-${setting.replace(/\W/g, '-')}`)}
            bind:checked={
              () => rules[key].includes(setting), () => (rules[key] = toggled(rules[key], setting))
            }
          />
        {/each}
      </div>
    </fieldset>
  {/if}
{/each}
<div class="even">
  <Select
    label={t('stake')}
    options={STAKES}
    name={stakeName}
    bind:value={() => rules.stake[0] ?? '', (it) => (rules.stake = [it])}
  />
  <label class="field">
    {t('fee')}
    <input
      inputmode="decimal"
      placeholder={t('fee-example')}
      bind:value={() => rules.fee[0] ?? '', (it) => (rules.fee = [it])}
    />
  </label>
</div>
