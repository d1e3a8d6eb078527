<script lang="ts">
  import type { ListView } from '../engine';
  import { t } from '../words';

  const { view, open }: { view: ListView; open: (line: number) => void } = $props();
  const games = $derived(new Set(view.scores.games.map((game) => game.line)));
</script>

<fieldset>
  <legend>{t('other-lines')}</legend>
  <div class="chips">
    {#each view.lines as line, index (index)}
      {#if line.trim() && !games.has(index + 1) && !line.startsWith('version:')}
        <button class="small" onclick={() => open(index + 1)}>{line}</button>
      {/if}
    {/each}
  </div>
</fieldset>
