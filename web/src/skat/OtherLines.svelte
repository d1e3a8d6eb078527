<script lang="ts">
  import type { EditableList } from '../engine';
  import { t } from '../words';

  const { list, open }: { list: EditableList; open: (line: number) => void } = $props();
</script>

<fieldset>
  <legend>{t('other-lines')}</legend>
  <div class="chips">
    {#each list.other_lines as at (at)}
      <button class="small" onclick={() => open(at)}>{list.lines[at - 1]}</button>
    {/each}
  </div>
</fieldset>
