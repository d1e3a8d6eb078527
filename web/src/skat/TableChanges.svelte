<script lang="ts">
  import { engine, type ListEdit, type ListLine } from '../engine';
  import { t } from '../words';
  import LineField from './LineField.svelte';

  interface Props {
    text: string;
    names: string[];
    make: (edit: ListEdit) => void;
  }
  const { text, names, make }: Props = $props();
  let newcomer = $state('');
  const joining: ListLine | undefined = $derived.by(() => {
    const player = newcomer.trim();
    return engine.check_names([player])[0] ? undefined : { kind: 'join', player, after: null };
  });
</script>

{#snippet offer(label: string, line: ListLine | undefined)}
  <button
    disabled={!line || 'Err' in engine.preview_list(text, { edit: 'add', line })}
    onclick={() => line && make({ edit: 'add', line })}
  >
    {label}
  </button>
{/snippet}

<fieldset>
  <legend>{t('next-dealer')}</legend>
  <div class="chips">
    {#each names as name (name)}{@render offer(name, { kind: 'dealer', player: name })}{/each}
  </div>
</fieldset>
<fieldset>
  <legend>{t('leaves')}</legend>
  <div class="chips">
    {#each names as name (name)}{@render offer(name, { kind: 'leave', player: name })}{/each}
  </div>
</fieldset>
<div class="even">
  <label class="field">{t('newcomer')}<input bind:value={newcomer} /></label>
  {@render offer(t('joins'), joining)}
</div>
<div class="even">
  {@render offer(t('bock-round'), { kind: 'round', round: 'bock' })}
  {@render offer(t('ramsch-round'), { kind: 'round', round: 'ramsch' })}
</div>
<LineField {text} at={null} line="" {make} />
