<!-- The table, for a sheet that does not say who sat at it. -->
<script lang="ts">
  import type { AnyCause, SheetReport } from '../engine';
  import { nextField } from '../ui/nextField';
  import { t } from '../words';

  interface Props {
    report: SheetReport<AnyCause>;
    /** What the user has typed, seat by seat. Until then it is empty. */
    typed: string[];
  }
  let { report, typed = $bindable() }: Props = $props();
  const SEATS = [0, 1, 2, 3, 4];
  const ABOUT_PLAYERS = ['players-guessed', 'table-size', 'unknown-player', 'totals-of-no-table'];

  const names = $derived(typed.length > 0 ? typed : SEATS.map((it) => report.players[it] ?? ''));
  const problems = $derived([...report.errors, ...report.warnings]);
  const isNeeded = $derived(
    typed.length > 0 || problems.some((it) => ABOUT_PLAYERS.includes(it.code)),
  );
</script>

<details open={isNeeded}>
  <summary>{t('import-players')}</summary>
  <div {@attach nextField}>
    {#each SEATS as seat (seat)}
      <label class="field">
        {t('import-seat', { seat: seat + 1 })}
        <input
          autocomplete="off"
          value={names[seat]}
          oninput={(event) => (typed = names.with(seat, event.currentTarget.value))}
        />
      </label>
    {/each}
  </div>
</details>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: 0.5rem;
  }
</style>
