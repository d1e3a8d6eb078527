<script lang="ts">
  import { engine, type Entry, type GameForm } from '../engine';
  import { keepAwake } from '../shell/awake';
  import { applyUndoably } from '../storage/documents';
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
    | { dialog: 'game'; player: string; at: number | null; form?: GameForm }
    | { dialog: 'line'; at: number }
    | { dialog: 'ramsch' | 'table' };

  const { entry }: { entry: Stored } = $props();
  const { text, created } = $derived(entry);
  const view = $derived(engine.referee_list(text));
  const names = $derived(view.scores.players.map((player) => player.name));
  const active = $derived(view.scores.next?.active.map((index) => names[index] ?? '') ?? []);
  const date = $derived(day(created));
  const totals = later(() => (view.problems.length === 0 ? view.scores : undefined));

  let open = $derived(resetBy<Open | undefined>(text, undefined));
  const close = (): void => (open = undefined);

  $effect(keepAwake);

  function put(at: number | null, line: string | null): void {
    const message = at === null ? 'noted' : line === null ? 'deleted' : 'changed';
    void applyUndoably(entry.id, message, (text) => engine.put_line(text, at, line)).then(close);
  }

  const commentOf = (at: number | null): string =>
    /\s#\s[^"]*$/.exec(view.lines[(at ?? 0) - 1] ?? '')?.[0] ?? '';

  function change({ line, players }: Entry, form: GameForm): void {
    open = { dialog: 'game', at: line, player: names[players[0] ?? 0] ?? '', form };
  }
</script>

<Page title={view.scores.title ?? t('skat-list')} up="/skat" wide>
  {#snippet actions()}
    <span class="muted print-only">{date}</span>
    <DocumentMenu {entry} up="/skat">
      <button onclick={() => print()}>{t('print')}</button>
    </DocumentMenu>
  {/snippet}
  {#if view.problems[0]}
    {const at = $derived(view.problems[0].line)}
    <Faults texts={view.problems.map(explain)}>
      <p>{t('no-totals')}</p>
      <button onclick={() => (open = { dialog: 'line', at })}>{t('fix-line')}</button>
    </Faults>
  {/if}
  <div class="stack columns">
    <div class="stack">
      <NextDeal
        scores={view.scores}
        declare={(player) => (open = { dialog: 'game', player, at: null })}
      >
        <button onclick={() => put(null, engine.write_line('passed'))}>{t('passed')}</button>
        {#if view.has_ramsch}<button onclick={() => (open = { dialog: 'ramsch' })}>
            {t('ramsch')}
          </button>{/if}
        <button onclick={() => (open = { dialog: 'table' })}>{t('table-changes')}</button>
      </NextDeal>
      <Games {view} open={(at) => (open = { dialog: 'line', at })} />
    </div>
    {#if totals.value}<Standings scores={totals.value} />{/if}
  </div>
</Page>

{#if open?.dialog === 'game'}
  {const { player, at, form } = $derived(open)}
  <Dialog title={at === null ? t('plays', { name: player }) : t('change-game')} {close}>
    <GameFields
      {text}
      {at}
      {player}
      {names}
      start={form}
      put={(line) => put(at, line + commentOf(at))}
    />
  </Dialog>
{:else if open?.dialog === 'line'}
  {const at = $derived(open.at)}
  <EntryDialog {view} {text} {at} {change} put={(line) => put(at, line)} {close} />
{:else if open?.dialog === 'ramsch'}
  <Dialog title={t('ramsch')} {close}>
    <RamschFields {text} players={active} put={(line) => put(null, line)} />
  </Dialog>
{:else if open?.dialog === 'table'}
  <Dialog title={t('table-changes')} {close}>
    <TableChanges {text} {names} put={(line) => put(null, line)} /><OtherLines
      {view}
      open={(at) => (open = { dialog: 'line', at })}
    />
  </Dialog>
{/if}
