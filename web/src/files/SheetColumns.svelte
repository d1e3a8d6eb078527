<!-- What each column of a sheet was taken for, to be changed. -->
<script lang="ts">
  import type { AnyCause, SheetChoices, SheetReport } from '../engine';
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { roleName } from './sheetWords';

  interface Props {
    report: SheetReport<AnyCause>;
    /** Those that the user has given, by the letters of their columns. */
    roles: SheetChoices['roles'];
  }
  let { report, roles = $bindable() }: Props = $props();
  const PAGE = 40;
  let count = $state(PAGE);
  const { columns } = $derived(report.reading);
</script>

{#each columns.slice(0, count) as { column, heading, role }, index (column)}
  {const shown = $derived(roles[column] ?? role)}
  <div>
    <Select
      label={heading ? `${column} · ${heading}` : t('import-column', { column })}
      options={[...new Set([...report.roles, shown])]}
      name={roleName}
      bind:value={() => shown, (given) => (roles = { ...roles, [column]: given })}
    />
    <p class="muted small">{report.samples[index]?.join(' · ')}</p>
  </div>
{/each}
{#if columns.length > count}
  <button onclick={() => (count += PAGE)}>{t('show-more')}</button>
{/if}
{#if Object.keys(roles).length > 0}
  <button onclick={() => (roles = {})}>{t('import-reset-roles')}</button>
{/if}
