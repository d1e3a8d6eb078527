<!-- Ruled rows to write in. -->
<script lang="ts">
  interface Props {
    /** Each stands over so many columns. */
    groups: { name: string; headings: string[] }[];
    /** The label of each row. */
    rows: string[];
    /** The rows from this one on are for sums. */
    sumsFrom: number;
    /** The height of all rows together, in millimetres. */
    height: number;
    /** Gives all columns one width. */
    uniform?: boolean;
  }
  const { groups, rows, sumsFrom, height, uniform = false }: Props = $props();
  const headings = $derived(groups.flatMap((group) => group.headings));
</script>

<table class={{ uniform }} style:--row="{Math.min(9, Math.max(3.6, height / rows.length))}mm">
  <thead>
    <tr>
      <td rowspan="2"></td>
      {#each groups as { name, headings }, index (index)}
        <svelte:element this={name ? 'th' : 'td'} colspan={headings.length} class="group">
          {name}
        </svelte:element>
      {/each}
    </tr>
    <tr>
      {#each headings as heading, index (index)}<th>{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as label, row (row)}
      <tr class={{ sum: row >= sumsFrom }}>
        <th scope="row">{label}</th>
        {#each headings as heading, index (heading + index)}<td></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 7pt;
    line-height: 1;
  }
  table :is(th, td) {
    padding: 0 1mm;
    border: 1px solid var(--edge);
    font-size: inherit;
    text-align: center;
  }
  table thead th {
    padding-block: 1mm;
    color: inherit;
  }
  table .group {
    font-size: 9pt;
  }
  tbody tr {
    height: var(--row);
  }
  tbody th {
    width: 1%;
    font-weight: 400;
    white-space: nowrap;
  }
  .uniform {
    min-width: 150mm;
    table-layout: fixed;
  }
  .uniform thead td:first-child {
    width: 14mm;
  }
  .sum th {
    font-weight: 700;
  }
  tr:not(.sum) + .sum {
    border-top: 2px solid;
  }
</style>
