<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../ui/Field.svelte';
  import { nameProblem } from '../../ui/names';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../words';
  import { asListed, type LineOf, type Pen } from './editor';
  import { plainReason } from './wording';
  import Write from './Write.svelte';

  const props: { pen: Pen; old?: LineOf<'join'> } = $props();
  const { pen, old } = untrack(() => props);
  const { seated, players } = pen.before;
  const absent = players.map(({ name }) => name).filter((name) => !seated.includes(name));

  let typed = $state(old?.player ?? '');
  let after = $state(old?.after ? asListed(pen.before, old.after) : (seated.at(-1) ?? null));
  const player = $derived(typed.trim());
  const problem = $derived(player ? nameProblem(player) : undefined);
  const fault = $derived(problem && plainReason(problem));

  function seatName(one: string | null): string {
    const other = seated[seated.indexOf(one ?? '') + 1] ?? seated[0];
    return t('seat-between', { one: one ?? '', other: other ?? '' });
  }
</script>

<Field label={t('newcomer')} {fault} bind:typed />
{#if absent.length > 0}
  <div class="chips">
    {#each absent as name (name)}
      <button onclick={() => (typed = name)}>{t('comes-back', { name })}</button>
    {/each}
  </div>
{/if}
<Select label={t('newcomer-seat')} options={seated} name={seatName} bind:value={after} />
<Write {pen} line={player && !fault ? { kind: 'join', player, after } : undefined} />
