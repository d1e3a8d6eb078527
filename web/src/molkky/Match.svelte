<script lang="ts">
  import { engine, type Mark, type MatchEdit, type Place } from '../engine';
  import { keepAwake } from '../shell/awake';
  import { go } from '../shell/router.svelte';
  import { apply, pathOf } from '../storage/documents';
  import type { Stored } from '../storage/schema';
  import { flag } from '../storage/settings';
  import { store } from '../storage/store.svelte';
  import DocumentMenu from '../ui/DocumentMenu.svelte';
  import Faults from '../ui/Faults.svelte';
  import Icon from '../ui/Icon.svelte';
  import { later } from '../ui/later.svelte';
  import Page from '../ui/Page.svelte';
  import { resetBy } from '../ui/reset';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from '../words';
  import { explain } from '../words/problems';
  import Board from './Board.svelte';
  import Coach from './Coach.svelte';
  import FaultButtons from './FaultButtons.svelte';
  import Lineup from './Lineup.svelte';
  import Pad from './Pad.svelte';
  import PinPad from './PinPad.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  const { entry }: { entry: Stored } = $props();
  const { text } = $derived(entry);
  const match = $derived(engine.referee_match(text));
  const below = later(() => ({ text, match }));
  const isSound = $derived(match.errors.length === 0);
  const isOn = $derived(isSound && match.next !== null);
  const isPause = $derived(match.sets.every((set) => set.finished));
  const [usesPins, hasCoach] = [flag('molkky-pins'), flag('molkky-coach')];
  let dialog = $derived(resetBy<'fault' | 'lineup' | Place | undefined>(text, undefined));
  let inserts = $state(false);

  $effect(() => (isOn ? keepAwake() : undefined));

  const close = (): void => (dialog = undefined);

  function add(edit: MatchEdit): void {
    close();
    void apply(entry.id, { deed: 'change' }, (text) => engine.edit_match(text, edit));
  }

  function correct(edit: MatchEdit): void {
    close();
    void apply(entry.id, { deed: 'change' }, (text) => engine.edit_match(text, edit));
  }

  const note = (mark: Mark, side?: number): void =>
    add({ edit: 'add-mark', mark, side: side ?? null });
  const startMolkkout = (): void => add({ edit: 'add', line: { kind: 'molkkout', marks: [] } });
  const put = (at: Place, mark: Mark): void =>
    correct({ edit: inserts ? 'insert-mark' : 'replace-mark', at, mark });
  const remove = (at: Place): void => correct({ edit: 'remove-mark', at });
  const reassign = (from: Place): void => correct({ edit: 'reassign', from });

  async function rematch(): Promise<void> {
    go(pathOf('match', await store.create('match', engine.rematch(entry.text))));
  }
</script>

{#snippet undo()}
  <button
    aria-label={t('undo-throw')}
    disabled={!match.can_undo}
    onclick={() => apply(entry.id, { deed: 'change' }, (text) => ({ Ok: engine.undo_mark(text) }))}
  >
    <Icon name="undo" />
  </button>
{/snippet}

{#snippet extras()}
  <button onclick={() => (dialog = 'fault')}>{t('fault')}</button>
  {@render undo()}
{/snippet}

<Page title={match.title ?? t('molkky')} up="/molkky" wide undoable>
  {#snippet actions()}
    <DocumentMenu {entry} up="/molkky" />
  {/snippet}
  <div class="stack columns">
    <div class="stack">
      <Board {match} />
      <Faults texts={match.errors.map(explain)}>
        <p>{t(match.stray ? 'stray-help' : 'fix-in-text')}</p>
        {#if match.stray}
          {const at = $derived(match.stray)}
          <div class="chips">
            <button onclick={() => remove(at)}>{t('remove-stray')}</button>
            {#if match.errors[0]?.cause.code === 'not-due'}
              <button onclick={() => ([dialog, inserts] = [at, true])}>{t('insert-throw')}</button>
              <button onclick={() => reassign(at)}>{t('reassign')}</button>
            {/if}
          </div>
        {/if}
      </Faults>
      {#if isSound && match.level.length > 0}
        <button class="primary" onclick={startMolkkout}>
          {t('start-molkkout')}
        </button>
      {/if}
      {#if !isOn}
        <div class="row">
          <button
            class={['grow', { primary: isSound && match.level.length === 0 }]}
            disabled={!isSound}
            onclick={rematch}
          >
            {t('rematch')}
          </button>
          {@render undo()}
        </div>
      {:else if usesPins.value}
        <PinPad {text} {note} {extras} />
      {:else}
        <Pad {note} needs={match.needs} {extras} />
      {/if}
      <div class="switches">
        <Switch label={t('tap-pins')} bind:checked={usesPins.value} />
        <Switch label={t('coach')} bind:checked={hasCoach.value} />
        {#if isOn && isPause && match.sides.some((side) => side.throwers.length > 0)}
          <button onclick={() => (dialog = 'lineup')}>{t('lineup')}</button>
        {/if}
      </div>
    </div>
    <div class="stack">
      {#if hasCoach.value && isSound}<Coach {...below.value} />{/if}
      <ScoreSheet
        match={below.value.match}
        open={(place) => ([dialog, inserts] = [place, false])}
      />
    </div>
  </div>
</Page>

{#if dialog === 'fault'}
  <Dialog title={t('fault')} {close}><FaultButtons {note} {match} /></Dialog>
{:else if dialog === 'lineup'}
  <Lineup id={entry.id} {match} {close} />
{:else if dialog}
  {const at = $derived(dialog)}
  <Dialog title={t(inserts ? 'insert-throw' : 'edit-throw')} {close}>
    <Pad note={(mark) => put(at, mark)} />
    <Switch label={t('insert-before')} bind:checked={inserts} />
    <details>
      <summary>{t('fault')}</summary>
      <div class="stack"><FaultButtons note={(mark) => put(at, mark)} /></div>
    </details>
    <button class="danger" onclick={() => remove(at)}>{t('remove-throw')}</button>
  </Dialog>
{/if}

<style>
  .switches {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
