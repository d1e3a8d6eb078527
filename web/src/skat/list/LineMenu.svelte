<!-- All that can be written at one place of a list. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { DEALS, type Editor, type Kind, type Place } from './editor';

  const { editor, place }: { editor: Editor; place: Place } = $props();
  const GROUPS: Record<string, Kind[]> = {
    'entries-deals': DEALS,
    'entries-table': ['dealer', 'join', 'leave'],
    'entries-rounds': ['round', 'still-due'],
    'entries-other': ['sum', 'comment'],
  };

  function isOffered(kind: Kind): boolean {
    if (kind === 'ramsch') return editor.list.rules.ramsch !== null;
    return kind !== 'comment' || place.edit !== 'replace';
  }

  function choose(kind: Kind): void {
    if (kind === 'passed') editor.write(place, { kind });
    else editor.show({ sheet: 'line', place, kind });
  }
</script>

<Dialog title={t(`entries-to-${place.edit}`)} close={editor.close}>
  {#each Object.entries(GROUPS) as [group, kinds] (group)}
    <fieldset>
      <legend>{t(group)}</legend>
      <div class="chips">
        {#each kinds.filter(isOffered) as kind (kind)}
          <button onclick={() => choose(kind)}>{t(`entry-${kind}`)}</button>
        {/each}
      </div>
    </fieldset>
  {/each}
</Dialog>
