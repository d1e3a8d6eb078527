<script lang="ts">
  import { untrack } from 'svelte';
  import type { Round } from '../../engine';
  import { t } from '../../words';
  import type { LineOf, Pen } from './editor';
  import NumberField from './NumberField.svelte';
  import Write from './Write.svelte';

  const props: { pen: Pen; old?: LineOf<'still-due'> } = $props();
  const { pen, old } = untrack(() => props);

  const due = old?.games ?? pen.before.still_due;
  const rounds: Round[] = pen.before.rules.ramsch ? ['bock', 'ramsch'] : ['bock'];
  const others = rounds.filter((round) => due.every(([listed]) => listed !== round));
  const games = $state([...due, ...others.map((round): [Round, number] => [round, 0])]);
</script>

<p class="muted small">{t('still-due-help')}</p>
{#each games as ofRound, index (index)}
  <NumberField label={t(`games-of-${ofRound[0]}`)} most={999} bind:value={ofRound[1]} />
{/each}
<Write {pen} line={{ kind: 'still-due', games: games.filter(([, count]) => count > 0) }} />
