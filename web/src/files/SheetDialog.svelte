<!-- How a spreadsheet was read, before anything of it is stored. -->
<script lang="ts">
  import { problemsOf, valueOf } from '../engine';
  import type { Checked, SheetChoices, SheetGame, Sheets } from '../engine';
  import { files } from '../engine/files';
  import type { Kind, Stored } from '../storage/schema';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Faults from '../ui/Faults.svelte';
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { explain } from '../words/problems';
  import { completed } from './caption';
  import { arrivalOf } from './merge';
  import type { Opening, Workbook } from './opening.svelte';
  import Result from './Result.svelte';
  import SheetColumns from './SheetColumns.svelte';
  import SheetPlayers from './SheetPlayers.svelte';
  import { inSheet } from './sheetWords';

  interface Props {
    opening: Opening;
    workbook: Workbook;
    /** What the page is about. It tips the scales if the sheet does not tell its game. */
    kind?: Kind;
    close: () => void;
  }
  const { opening, workbook, kind, close }: Props = $props();
  const GAMES: SheetGame[] = ['list', 'match'];
  const NO_CHOICES: SheetChoices = { players: [], roles: {} };
  const ABOUT_PLAYERS = ['players-guessed', 'table-size', 'unknown-player', 'totals-of-no-table'];

  let game = $derived(workbook.games.find((it) => it === kind) ?? (workbook.games[0] as SheetGame));
  let choices = $state.raw<SheetChoices[]>([]);
  let index = $state(0);
  let answer = $state.raw<{ game: SheetGame; choices: SheetChoices[]; read: Checked<Sheets> }>();
  let failure = $state<string>();

  const isCurrent = $derived(answer?.game === game && answer.choices === choices);
  const read = $derived(answer?.game === game ? answer.read : undefined);
  const sheets = $derived(valueOf(read));
  const reports = $derived(sheets?.kind === 'read' ? sheets.reports : []);
  const passedOver = $derived(sheets?.kind === 'read' ? sheets.passed_over : []);
  const report = $derived(reports[index]);
  const own = $derived(choices[index] ?? NO_CHOICES);
  const goodCount = $derived(reports.filter((it) => it.text !== null).length);
  const preview = $derived(report && arrivalFrom(report));
  const needsPlayers = $derived(
    own.players.length > 0 ||
      [report?.errors ?? [], report?.warnings ?? []]
        .flat()
        .some((it) => ABOUT_PLAYERS.includes(it.code)),
  );

  $effect(() => void ask(game, choices));

  async function ask(game: SheetGame, choices: SheetChoices[]): Promise<void> {
    failure = undefined;
    try {
      const read = await files.read_sheets(workbook.bytes, workbook.source, game, choices);
      answer = { game, choices, read };
    } catch (error) {
      failure = String(error);
    }
  }

  function chooseGame(chosen: SheetGame): void {
    game = chosen;
    choices = [];
    index = 0;
  }

  function choose(changed: Partial<SheetChoices>): void {
    choices = reports.map((_, at) => ({
      ...(choices[at] ?? NO_CHOICES),
      ...(at === index && changed),
    }));
  }

  /** Only their names tell the sheets of a season apart. */
  function arrivalFrom({ name, text }: (typeof reports)[number]): Stored | undefined {
    if (text === null) return undefined;
    const arrival = arrivalOf(game, text);
    return reports.length > 1 ? { ...arrival, text: completed(arrival, { title: name }) } : arrival;
  }

  function add(): void {
    const bad = reports.filter((it) => it.text === null).map((it) => it.name);
    void opening.addSheets(
      reports.flatMap((it) => arrivalFrom(it) ?? []),
      bad,
    );
  }
</script>

<Dialog title={t('import-sheet')} {close}>
  <p class="muted small">{workbook.source.name}</p>
  <Choice
    label={t(workbook.games.length > 1 ? 'import-which-game' : 'import-game')}
    options={GAMES}
    name={(it) => t(`import-as-${it}`)}
    bind:value={() => game, chooseGame}
  />
  <Faults
    texts={failure ? [t('file-failed', { error: failure })] : problemsOf(read).map(explain)}
  />
  <Faults texts={sheets?.kind === 'too-large' ? [t('file-too-large')] : []} />
  <Faults mild texts={passedOver.map(({ name }) => t('import-passed-over', { name }))} />
  {#if reports.length > 1}
    <Select
      label={t('import-which-sheet')}
      options={[...reports.keys()]}
      name={(at) => (reports[at]?.name ?? '') + (reports[at]?.text ? '' : ` · ${t('has-fault')}`)}
      bind:value={index}
    />
  {/if}
  {#if report}
    {const { layout, heading_rows, total_rows } = $derived(report.reading)}
    <p>
      {t(`layout-${layout}`)}
      {#if heading_rows.length > 0}{t('import-headings', { rows: heading_rows.join(', ') })}{/if}
      {#if total_rows.length > 0}{t('import-totals', { count: total_rows.length })}{/if}
    </p>
    <Faults texts={report.errors.map(inSheet)} />
    <Faults mild texts={report.warnings.map(inSheet)} />
    {#if preview}
      <section class="panel" aria-label={t('import-preview')}><Result entry={preview} /></section>
    {/if}
    {#if game === 'list'}
      {#key `${index} ${report.players.join()}`}
        <details open={needsPlayers}>
          <summary>{t('import-players')}</summary>
          <SheetPlayers
            players={own.players.length > 0 ? own.players : report.players}
            seat={(players) => choose({ players })}
          />
        </details>
      {/key}
    {/if}
    <h3>{t('import-columns')}</h3>
    <SheetColumns {report} bind:roles={() => own.roles, (roles) => choose({ roles })} />
  {:else if !read && !failure}
    <progress aria-label={t('reading-file')}></progress>
  {/if}
  <button class="primary" disabled={!isCurrent || goodCount === 0 || opening.isBusy} onclick={add}>
    {t(`import-add-${game}`, { count: Math.max(goodCount, 1) })}
  </button>
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }
  /* A form has dozens of columns, and most need no look. */
  .primary {
    position: sticky;
    bottom: 0.75rem;
  }
  .primary:disabled {
    position: static;
  }
</style>
