<script lang="ts">
  import { engine, type Line } from '../engine';
  import { t } from '../words';
  import LineField from './LineField.svelte';

  const { text, names, put }: { text: string; names: string[]; put: (line: string) => void } =
    $props();
  let newcomer = $state('');
</script>

{#snippet offer(label: string, change: Line)}
  {const line = $derived(engine.write_line(change))}
  <button disabled={'Err' in engine.try_line(text, null, line)} onclick={() => put(line)}>
    {label}
  </button>
{/snippet}

<fieldset>
  <legend>{t('next-dealer')}</legend>
  <div class="chips">
    {#each names as name (name)}{@render offer(name, { dealer: name })}{/each}
  </div>
</fieldset>
<fieldset>
  <legend>{t('leaves')}</legend>
  <div class="chips">
    {#each names as name (name)}{@render offer(name, { leave: name })}{/each}
  </div>
</fieldset>
<div class="even">
  <label class="field">{t('newcomer')}<input bind:value={newcomer} /></label>
  {@render offer(t('joins'), { join: newcomer.trim() })}
</div>
<div class="even">
  {@render offer(t('bock-round'), { round: 'bock' })}
  {@render offer(t('ramsch-round'), { round: 'ramsch' })}
</div>
<LineField {text} at={null} line="" {put} />
