<!-- A deal of any kind. One that is on the list can become another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ListLine } from '../../engine';
  import Choice from '../../ui/Choice.svelte';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../words';
  import { asListed, DEALS, type Kind, type Pen } from './editor';
  import GameFields from './GameFields.svelte';
  import PlainFields from './PlainFields.svelte';
  import RamschFields from './RamschFields.svelte';
  import Write from './Write.svelte';

  interface Props {
    pen: Pen;
    kind: Kind;
    /** Where that is settled already. */
    declarer?: string;
    old?: ListLine;
  }
  const props: Props = $props();
  const { pen, old, ...given } = untrack(() => props);

  const { next_seats: active, seated, rules } = pen.before;
  const players = [...new Set([...(active ?? []), ...seated])];
  const kinds = DEALS.filter((it) => it !== 'ramsch' || rules.ramsch);
  const oldDeclarer = old && 'declarer' in old ? asListed(pen.before, old.declarer) : undefined;

  let kind = $state(given.kind);
  let declarer = $state(given.declarer ?? players.find((it) => it === oldDeclarer) ?? players[0]);
  const nameOf = (name = ''): string =>
    !active || active.includes(name) ? name : t('sits-out', { name });
</script>

{#if old}
  <Choice
    label={t('entry-kind')}
    hideLabel
    options={kinds}
    name={(it) => t(`entry-${it}`)}
    bind:value={kind}
  />
{/if}
{#if kind === 'ramsch'}
  <RamschFields {pen} old={old?.kind === 'ramsch' ? old : undefined} />
{:else if kind === 'passed' || declarer === undefined}
  <Write {pen} line={{ kind: 'passed' }} />
{:else}
  {#if given.declarer === undefined}
    <Select label={t('declarer')} options={players} name={nameOf} bind:value={declarer} />
  {/if}
  {#if kind === 'game'}
    <GameFields {pen} {declarer} note={old?.kind === 'game' ? old.note : undefined} />
  {:else}
    <PlainFields {pen} {declarer} old={old?.kind === 'plain' ? old : undefined} />
  {/if}
{/if}
