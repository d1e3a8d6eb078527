<!-- All that is written, the latest first. -->
<script lang="ts">
  import { engine, type WrittenLine } from '../engine';
  import { t } from '../words';
  import { removeLine } from './edits';
  import IconButton from './IconButton.svelte';
  import SheetPart from './SheetPart.svelte';
  import type { Open } from './sheets';
  import { teamName } from './words';

  const { id, text, open }: { id: string; text: string; open: Open } = $props();
  const sheet = $derived(engine.match_sheet(text));
  const names = $derived(sheet.sides.map((side) => side.name));
  const lines = $derived([...sheet.lines].reverse());
  const latest = $derived(lines.find((it) => 'uncounted' in it)?.line);

  type Notice = Exclude<WrittenLine, { uncounted: unknown }>;
  const LABELS = { order: 'throwing-order', lineup: 'lineup', faulty: 'faulty-entry' };

  function said(notice: Notice): string {
    if (notice.kind === 'faulty') return notice.text;
    return (notice.kind === 'order' ? notice.sides : notice.teams.map(teamName)).join(', ');
  }
</script>

{#snippet row(notice: Notice)}
  {const { kind, line } = $derived(notice)}
  {const name = $derived(t(LABELS[kind]))}
  <div class="row notice-row">
    {#if kind === 'faulty'}
      <p class="grow"><strong class="minus">{name}:</strong> {said(notice)}</p>
    {:else}
      <button class="plain grow" onclick={() => open({ sheet: kind, before: line + 1 })}>
        <span><strong>{name}:</strong> {said(notice)}</span>
      </button>
    {/if}
    <IconButton
      icon="close"
      label={t('remove', { name: said(notice) })}
      onclick={() => removeLine(id, { deed: 'remove-notice', label: LABELS[kind] }, line)}
    />
  </div>
{/snippet}

{#each lines as written (written.line)}
  {#if 'uncounted' in written}
    {const counted = $derived(
      [...sheet.sets, ...sheet.molkkouts].find(({ line }) => line === written.line),
    )}
    <SheetPart {id} {written} {counted} {names} isLatest={written.line === latest} {open} />
  {:else}
    {@render row(written)}
  {/if}
{/each}

<style>
  .notice-row > :first-child {
    justify-content: start;
    padding-left: 0.75rem;
    font-weight: 400;
    text-align: left;
  }
</style>
