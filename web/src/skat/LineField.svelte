<script lang="ts">
  import { engine, problemsOf } from '../engine';
  import Faults from '../ui/Faults.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';

  let {
    text,
    at,
    line,
    put,
  }: { text: string; at: number | null; line: string; put: (line: string) => void } = $props();
  let faults = $state<string[]>([]);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    faults = problemsOf(engine.try_line(text, at, line)).map(reasonFor);
    if (faults.length === 0) put(line);
  }
</script>

<form onsubmit={save}>
  <label class="field grow">
    {t('as-text')}<input
      placeholder={t('line-example')}
      autocapitalize="off"
      spellcheck="false"
      bind:value={line}
    />
  </label>
  <button disabled={!line.trim()}>{t('save')}</button>
</form>
<Faults texts={faults} />

<style>
  form {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }
</style>
