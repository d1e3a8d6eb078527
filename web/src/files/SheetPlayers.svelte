<!-- The table, for a sheet that does not say who sat at it. -->
<script lang="ts">
  import { nextField } from '../ui/nextField';
  import { t } from '../words';

  const SEATS = [0, 1, 2, 3, 4];
  const { players, seat }: { players: string[]; seat: (players: string[]) => void } = $props();
  const names = $state(SEATS.map((index) => players[index] ?? ''));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    seat(names.map((name) => name.trim()).filter(Boolean));
  }
</script>

<form class="stack" onsubmit={submit} {@attach nextField}>
  {#each SEATS as index (index)}
    <label class="field">
      {t('import-seat', { seat: index + 1 })}
      <input autocomplete="off" bind:value={names[index]} />
    </label>
  {/each}
  <button class="primary">{t('import-seat-them')}</button>
</form>
