<!-- Opens a Mölkkout with the side that begins it, or changes that side before the first throw. -->
<script lang="ts">
  import { engine, type EditableMatch } from '../engine';
  import { toast } from '../shell/toast.svelte';
  import { act } from '../storage/history';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { molkkoutStarter } from './settings';

  const { id, match, close }: { id: string; match: EditableMatch; close: () => void } = $props();
  const isOpened = $derived(match.starters.length > 0);

  function takesPart(name: string, side: number): boolean {
    if (isOpened) return match.starters.some((starter) => starter.side === side);
    return match.level.length === 0 || match.level.includes(name);
  }

  async function begin(name: string, side: number): Promise<void> {
    const line = { kind: 'molkkout' as const, marks: [] };
    await act({ deed: 'begin-molkkout', name }, (draft) => {
      if (!isOpened) {
        const opened = engine.edit_match(draft.entry(id)?.text ?? '', { edit: 'add', line });
        if ('Err' in opened) return toast.refuse(opened.Err);
        draft.change(id, opened.Ok);
      }
      molkkoutStarter(id).write(draft, side);
    });
    close();
  }
</script>

<Dialog title={t('who-begins')} {close}>
  {#each match.sides as { name }, side (side)}
    {#if takesPart(name, side)}<button onclick={() => begin(name, side)}>{name}</button>{/if}
  {/each}
</Dialog>
