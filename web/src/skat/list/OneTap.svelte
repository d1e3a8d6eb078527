<!-- For a line that takes a single choice: who deals, who leaves, or which round. -->
<script lang="ts">
  import { valueOf, type ListLine } from '../../engine';
  import { t } from '../../words';
  import type { Pen } from './editor';

  const { pen, kind }: { pen: Pen; kind: 'dealer' | 'leave' | 'round' } = $props();
  const offers: { label: string; line: ListLine }[] = $derived.by(() => {
    if (kind !== 'round') {
      return pen.before.seated.map((player) => ({ label: player, line: { kind, player } }));
    }
    const rounds = ['bock', 'ramsch'] as const;
    return rounds.map((round) => ({ label: t(`round-${round}`), line: { kind, round } }));
  });
</script>

<div class="chips">
  {#each offers as { label, line } (label)}
    <button disabled={!valueOf(pen.preview(line))} onclick={() => pen.write(line)}>{label}</button>
  {/each}
</div>
