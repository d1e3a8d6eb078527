<!-- The form for one line, new or old. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { engine } from '../../engine';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { isFilledRightly } from '../../ui/fields';
  import { nextField } from '../../ui/nextField';
  import { t } from '../../words';
  import DealFields from './DealFields.svelte';
  import DueFields from './DueFields.svelte';
  import { DEALS, type Editor, type Kind, type Pen, type Place } from './editor';
  import JoinFields from './JoinFields.svelte';
  import LineActions from './LineActions.svelte';
  import OneTap from './OneTap.svelte';
  import SumFields from './SumFields.svelte';
  import Write from './Write.svelte';

  const props: { editor: Editor; place: Place; kind: Kind; declarer?: string } = $props();
  const { editor, place, kind, declarer } = untrack(() => props);

  let fields = $state<HTMLElement>();
  let comment = $state('');
  const old = (place.edit === 'replace' && editor.lineAt(place.at)) || undefined;
  const pen: Pen = {
    before: place.edit === 'add' ? editor.list : engine.list_before(editor.text, place.at),
    preview: (line) => engine.preview_list(editor.text, { ...place, line }),
    write: (line) => isFilledRightly(fields) && editor.write(place, line),
  };

  function title(): string {
    if (declarer !== undefined) return t('plays', { name: declarer });
    if (place.edit === 'add' || !DEALS.includes(kind)) return t(`entry-${kind}`);
    return t('game-number', { number: editor.numberAt(place.at) });
  }
</script>

<Dialog title={title()} close={editor.close}>
  <div class="stack" bind:this={fields} {@attach nextField}>
    {#if kind === 'dealer' || kind === 'leave' || kind === 'round'}
      <OneTap {pen} {kind} />
    {:else if kind === 'join'}
      <JoinFields {pen} old={old?.kind === kind ? old : undefined} />
    {:else if kind === 'sum'}
      <SumFields {pen} old={old?.kind === kind ? old : undefined} />
    {:else if kind === 'still-due'}
      <DueFields {pen} old={old?.kind === kind ? old : undefined} />
    {:else if kind === 'comment'}
      <Field label={t('entry-comment')} hideLabel bind:typed={comment} />
      <Write {pen} line={comment.trim() ? { kind, text: comment.trim() } : undefined} />
    {:else}
      <DealFields {pen} {kind} {declarer} {old} />
    {/if}
  </div>
  {#if place.edit === 'replace' && !DEALS.includes(kind)}<LineActions {editor} at={place.at} />{/if}
</Dialog>
