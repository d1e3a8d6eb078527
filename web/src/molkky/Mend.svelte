<!-- What is wrong with a match, and the buttons that put the first fault right. -->
<script lang="ts">
  import type { EditableMatch, MatchEdit } from '../engine';
  import Faults from '../ui/Faults.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import { amend, removeLine } from './edits';
  import type { Open } from './open';

  const { id, match, open }: { id: string; match: EditableMatch; open: Open } = $props();
  const [fault] = $derived(match.errors);
  const code = $derived(fault?.cause.code);
  const { stray, gap } = $derived(match);
  const isSurplus = $derived(code === 'throw-after-end');
  const isOfWrongSide = $derived(code === 'not-due' || code === 'unknown-side');
  const isBetweenSets = $derived(code === 'unfinished' || code === 'set-after-end');

  const texts = $derived.by(() => {
    if (!fault) return [];
    if (isSurplus || isBetweenSets) return [t(`mend-${code}`)];
    return [reasonFor(fault), t(gap ? 'mend-gap' : 'mend-other')];
  });
</script>

{#snippet remedy(label: string, edit: MatchEdit)}
  <button onclick={() => amend(id, { deed: 'choose', label }, edit)}>{t(label)}</button>
{/snippet}

<Faults {texts}>
  <div class="chips grow">
    {#if stray && isSurplus}
      {@render remedy('remove-surplus', { edit: 'remove-marks', from: stray })}
    {:else if stray}
      {@render remedy('remove-stray', { edit: 'remove-mark', at: stray })}
      {#if isOfWrongSide}{@render remedy('reassign', { edit: 'reassign', from: stray })}{/if}
    {:else if code === 'missing-sides'}
      <button onclick={() => open({ sheet: 'sides' })}>{t('match-sides')}</button>
    {:else if code === 'fall-back-too-high' || code === 'set-after-end'}
      <button onclick={() => open({ sheet: 'rules' })}>{t('match-rules')}</button>
    {:else if !gap && fault?.line}
      {const line = $derived(fault.line)}
      <button onclick={() => removeLine(id, { deed: 'choose', label: 'remove-entry' }, line)}>
        {t('remove-entry')}
      </button>
    {/if}
  </div>
</Faults>
