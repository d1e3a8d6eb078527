<!-- The players at the start, in seat order. An empty row counts for nothing. -->
<script lang="ts" module>
  export function filledIn(rows: string[]): string[] {
    return rows.flatMap((typed) => typed.trim() || []);
  }
</script>

<script lang="ts">
  import { engine } from '../../engine';
  import Field from '../../ui/Field.svelte';
  import { t } from '../../words';
  import { plainReason } from './wording';

  let { rows = $bindable() }: { rows: string[] } = $props();

  function faultAt(index: number): string | undefined {
    const [name] = filledIn(rows.slice(index, index + 1));
    if (name === undefined) return undefined;
    const [problem] = engine.check_names([name]);
    if (problem) return plainReason(problem);
    const earlier = filledIn(rows.slice(0, index)).filter((it) => !engine.check_names([it])[0]);
    return earlier.some((it) => engine.is_same_player(it, name)) ? t('seated-twice') : undefined;
  }
</script>

{#each [0, 1, 2, 3, 4] as index (index)}
  {const label = $derived(t('player', { number: index + 1 }))}
  <Field
    {label}
    hideLabel
    placeholder={index < 3 ? label : t('optional', { label })}
    fault={faultAt(index)}
    bind:typed={() => rows[index] ?? '', (typed) => (rows[index] = typed)}
  />
{/each}
