<script lang="ts">
  import { engine, type Checked, type ListEdit, type Note } from '../engine';
  import { keepAwake } from '../shell/awake';
  import { apply } from '../storage/documents';
  import type { Stored } from '../storage/schema';
  import DocumentMenu from '../ui/DocumentMenu.svelte';
  import Faults from '../ui/Faults.svelte';
  import { later } from '../ui/later.svelte';
  import Page from '../ui/Page.svelte';
  import { resetBy } from '../ui/reset';
  import Dialog from '../ui/Dialog.svelte';
  import { day, t } from '../words';
  import { explain } from '../words/problems';
  import EntryDialog from './EntryDialog.svelte';
  import GameFields from './GameFields.svelte';
  import Games from './Games.svelte';
  import NextDeal from './NextDeal.svelte';
  import OtherLines from './OtherLines.svelte';
  import RamschFields from './RamschFields.svelte';
  import Standings from './Standings.svelte';
  import TableChanges from './TableChanges.svelte';

  type Open =
    | { dialog: 'game'; declarer: string; at: number | null; note?: Note }
    | { dialog: 'line'; at: number }
    | { dialog: 'ramsch' | 'table' };

  const { entry }: { entry: Stored } = $props();
  const { text, created } = $derived(entry);
  const list = $derived(engine.referee_list(text));
  const names = $derived(list.players.map((player) => player.name));
  const date = $derived(day(created));
  const totals = later(() => (list.errors.length === 0 ? list : undefined));

  let open = $derived(resetBy<Open | undefined>(text, undefined));
  const close = (): void => (open = undefined);

  $effect(keepAwake);

  function make(edit: ListEdit): void {
    const edited = (text: string): Checked<string> => engine.edit_list(text, edit);
    void apply(entry.id, { deed: 'change' }, edited).then(close);
  }

  function change(at: number, declarer: string, note: Note): void {
    open = { dialog: 'game', at, declarer, note };
  }
</script>

<Page title={list.title ?? t('skat-list')} up="/skat" wide undoable>
  {#snippet actions()}
    <span class="muted print-only">{date}</span>
    <DocumentMenu {entry} up="/skat">
      <button onclick={() => print()}>{t('print')}</button>
    </DocumentMenu>
  {/snippet}
  {#if list.errors[0]}
    {const at = $derived(list.errors[0].line ?? 1)}
    <Faults texts={list.errors.map(explain)}>
      <p>{t('no-totals')}</p>
      <button onclick={() => (open = { dialog: 'line', at })}>{t('fix-line')}</button>
    </Faults>
  {/if}
  <div class="stack columns">
    <div class="stack">
      <NextDeal {list} declare={(declarer) => (open = { dialog: 'game', declarer, at: null })}>
        <button onclick={() => make({ edit: 'add', line: { kind: 'passed' } })}>
          {t('passed')}
        </button>
        {#if list.rules.ramsch}<button onclick={() => (open = { dialog: 'ramsch' })}>
            {t('ramsch')}
          </button>{/if}
        <button onclick={() => (open = { dialog: 'table' })}>{t('table-changes')}</button>
      </NextDeal>
      <Games {list} open={(at) => (open = { dialog: 'line', at })} />
    </div>
    {#if totals.value}<Standings list={totals.value} />{/if}
  </div>
</Page>

{#if open?.dialog === 'game'}
  {const { declarer, at, note } = $derived(open)}
  <Dialog title={at === null ? t('plays', { name: declarer }) : t('change-game')} {close}>
    <GameFields {text} {at} {declarer} {names} {note} {make} />
  </Dialog>
{:else if open?.dialog === 'line'}
  <EntryDialog {list} {text} at={open.at} {change} {make} {close} />
{:else if open?.dialog === 'ramsch'}
  <Dialog title={t('ramsch')} {close}>
    <RamschFields {text} players={list.next_seats ?? []} {make} />
  </Dialog>
{:else if open?.dialog === 'table'}
  <Dialog title={t('table-changes')} {close}>
    <TableChanges {text} {names} {make} />
    <OtherLines {list} open={(at) => (open = { dialog: 'line', at })} />
  </Dialog>
{/if}
