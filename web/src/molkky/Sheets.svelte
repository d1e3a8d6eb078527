<!-- The sheet that is open on top of a match. -->
<script lang="ts">
  import type { EditableMatch } from '../engine';
  import type { Stored } from '../storage/schema';
  import CommentDialog from '../ui/CommentDialog.svelte';
  import { play } from './edits';
  import LineupSheet from './LineupSheet.svelte';
  import MolkkoutSheet from './MolkkoutSheet.svelte';
  import NamesSheet from './NamesSheet.svelte';
  import OrderSheet from './OrderSheet.svelte';
  import PartMenu from './PartMenu.svelte';
  import RulesSheet from './RulesSheet.svelte';
  import type { Open, Sheet } from './open';
  import SidesSheet from './SidesSheet.svelte';
  import ThrowSheet from './ThrowSheet.svelte';

  interface Props {
    entry: Stored;
    match: EditableMatch;
    shown: Sheet;
    open: Open;
    close: () => void;
  }
  const { entry, match, shown, open, close }: Props = $props();
  const { id } = $derived(entry);
  const sides = $derived(match.sides.map((side) => side.name));
  const holdMolkkout = (): void => open({ sheet: 'molkkout' });

  function comment(at: number | null, text: string): void {
    const deed = at !== null && !text.trim() ? 'remove-notice' : 'choose';
    void play(id, { deed, label: 'entry-comment' }, { edit: 'comment', at, text }).then(close);
  }
</script>

{#if shown.sheet === 'throw'}
  <ThrowSheet {id} at={shown.at} noted={shown.noted} {sides} {close} />
{:else if shown.sheet === 'part'}
  <PartMenu {id} line={shown.line} set={shown.set} hasRivals={sides.length > 1} {open} {close} />
{:else if shown.sheet === 'molkkout'}
  <MolkkoutSheet {id} {match} {close} />
{:else if shown.sheet === 'order'}
  {const throwForIt = $derived(
    shown.before === null && match.level.length === 0 ? holdMolkkout : undefined,
  )}
  <OrderSheet {entry} before={shown.before} part={shown.part} {throwForIt} {close} />
{:else if shown.sheet === 'lineup'}
  <LineupSheet {entry} before={shown.before} part={shown.part} {close} />
{:else if shown.sheet === 'comment'}
  {const { at, text } = $derived(shown)}
  <CommentDialog comment={text} set={(typed) => comment(at, typed)} {close} />
{:else if shown.sheet === 'rules'}
  <RulesSheet {entry} {close} />
{:else if shown.sheet === 'names'}
  <NamesSheet {entry} {close} />
{:else if shown.sheet === 'sides'}
  <SidesSheet {entry} {close} />
{/if}
