<script lang="ts">
  import { engine, problemsOf, type ListEdit } from '../engine';
  import Faults from '../ui/Faults.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';

  interface Props {
    text: string;
    /** The line that is changed, if it is not a new one. */
    at: number | null;
    line: string;
    make: (edit: ListEdit) => void;
  }
  let { text, at, line, make }: Props = $props();
  let faults = $state<string[]>([]);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const edit: ListEdit = { edit: 'typed', at, text: line };
    faults = problemsOf(engine.preview_list(text, edit)).map(reasonFor);
    if (faults.length === 0) make(edit);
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
