<script lang="ts">
  import { engine, type HouseRules, type Scoring, type Stake, type Trigger } from '../engine';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from '../words';
  import AmountField from './AmountField.svelte';

  const SCORINGS: Scoring[] = [
    { name: 'seeger-fabian' },
    { name: 'plain' },
    ...[301, 401, 501].map((target) => ({ name: 'bierlachs' as const, target })),
  ];
  const STAKES: (Stake | null)[] = [
    null,
    ...[10, 4, 2, 1].map((points) => ({ cents: 1, points })),
    ...[2, 5, 10].map((cents) => ({ cents, points: 1 })),
  ];
  const TRIGGERS: Trigger[] = [
    { trigger: 'sixty-sixty' },
    { trigger: 'grand-hand' },
    { trigger: 'kontra' },
    { trigger: 're' },
    { trigger: 'schneider' },
    { trigger: 'value', least: 100 },
    { trigger: 'triple' },
    { trigger: 'hundreds' },
  ];

  interface Props {
    rules: HouseRules;
    /** By rule: why what is typed for it cannot be read. */
    faults: Partial<Record<keyof HouseRules, string>>;
  }
  let { rules = $bindable(), faults = $bindable() }: Props = $props();

  const offered = <T,>(options: T[], value: T): T =>
    options.find((it) => JSON.stringify(it) === JSON.stringify(value)) ?? value;
  const stakeName = (stake: Stake | null): string =>
    stake ? t('cents', { count: stake.cents / stake.points }) : t('value-none');
  const isSet = ({ trigger }: Trigger): boolean => rules.bock.some((it) => it.trigger === trigger);

  function toggle(toggled: Trigger): void {
    rules.bock = TRIGGERS.filter((it) => isSet(it) !== (it === toggled));
  }
</script>

<Select
  label={t('scoring')}
  options={SCORINGS}
  name={(it) => t(`scoring-${it.name}`, it)}
  bind:value={() => offered(SCORINGS, rules.scoring), (it) => (rules.scoring = it)}
/>
<Switch
  label={t('bock-rule')}
  bind:checked={
    () => rules.bock.length > 0, (isOn) => (rules.bock = isOn ? engine.usual_triggers() : [])
  }
/>
{#if rules.bock.length > 0}
  <fieldset>
    <legend>{t('bock-help')}</legend>
    <div class="chips">
      {#each TRIGGERS as it (it.trigger)}
        <Toggle
          label={t(`rule-${it.trigger}`, it)}
          bind:checked={() => isSet(it), () => toggle(it)}
        />
      {/each}
    </div>
  </fieldset>
{/if}
<Switch
  label={t('ramsch-rule')}
  bind:checked={
    () => rules.ramsch !== null,
    (isOn) => (rules.ramsch = isOn ? engine.default_ramsch_rules() : null)
  }
/>
{#if rules.ramsch}
  {const ramsch = $derived(rules.ramsch)}
  <fieldset>
    <legend>{t('ramsch-help')}</legend>
    <div class="chips">
      <Toggle label={t('rule-schieben')} bind:checked={ramsch.schieben} />
      <Toggle label={t('rule-skat-to-loser')} bind:checked={ramsch.skat_to_loser} />
      <Toggle label={t('rule-after-bock')} bind:checked={ramsch.after_bock} />
      <Toggle label={t('rule-all-three-lose')} bind:checked={ramsch.all_three_lose} />
      <Toggle
        label={t('rule-cap', { cap: ramsch.cap ?? 250 })}
        bind:checked={() => ramsch.cap !== null, (isOn) => (ramsch.cap = isOn ? 250 : null)}
      />
    </div>
  </fieldset>
{/if}
<div class="even">
  <Select
    label={t('stake')}
    options={STAKES}
    name={stakeName}
    bind:value={() => offered(STAKES, rules.stake), (it) => (rules.stake = it)}
  />
  <AmountField
    label={t('fee')}
    example={t('fee-example')}
    read={engine.read_fee}
    print={engine.fee_as_typed}
    bind:value={rules.fee}
    bind:fault={faults.fee}
  />
</div>
<AmountField
  label={t('money-cap')}
  example={t('money-cap-example')}
  read={engine.read_money_cap}
  print={engine.money_cap_as_typed}
  bind:value={rules.money_cap_cents}
  bind:fault={faults.money_cap_cents}
/>
