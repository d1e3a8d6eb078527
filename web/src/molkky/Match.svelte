<script lang="ts">
  import { engine, type Place } from '../engine';
  import { keepAwake } from '../shell/awake';
  import { go } from '../shell/router.svelte';
  import { apply, applyUndoably, pathOf } from '../storage/documents';
  import type { Stored } from '../storage/schema';
  import { flag } from '../storage/settings';
  import { store } from '../storage/store.svelte';
  import DocumentMenu from '../ui/DocumentMenu.svelte';
  import Faults from '../ui/Faults.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import Sheet from '../ui/Sheet.svelte';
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
  const view = $derived(engine.referee_match(entry.text));
  const match = $derived(view.state);
  const isSound = $derived(view.problems.length === 0);
  const isOn = $derived(isSound && match.next !== null);
  const isPause = $derived(match.sets.every((set) => set.is_over));
  const [usesPins, hasCoach] = [flag('molkky-pins'), flag('molkky-coach')];
  let sheet = $state.raw<'fault' | 'lineup' | Place>();

  $effect(() => (isOn ? keepAwake() : undefined));

  const close = (): void => (sheet = undefined);

  function note(mark: string, side: number | null = null): void {
    close();
    void apply(entry.id, (text) => engine.add_mark(text, mark, side));
  }

  function edit(at: Place, mark: string | null): void {
    close();
    void applyUndoably(entry.id, mark ? 'changed' : 'deleted', (text) =>
      engine.edit_mark(text, at, mark),
    );
  }

  async function rematch(): Promise<void> {
    go(pathOf('match', await store.create('match', engine.rematch(entry.text))));
  }
</script>

{#snippet undo()}
  <button
    aria-label={t('undo-throw')}
    disabled={!view.can_undo}
    onclick={() => store.change(entry.id, engine.undo_mark)}
  >
    <Icon name="undo" />
  </button>
{/snippet}

{#snippet extras()}
  <button onclick={() => (sheet = 'fault')}>{t('fault')}</button>
  {@render undo()}
{/snippet}

<Page title={match.title ?? t('molkky')} up="/molkky" wide>
  {#snippet actions()}
    <DocumentMenu {entry} up="/molkky" />
  {/snippet}
  <div class="stack columns">
    <div class="stack">
      <Board {view} />
      <Faults texts={view.problems.map(explain)}>
        <p>{t(view.stray ? 'stray-help' : 'fix-in-text')}</p>
        {#if view.stray}
          {const at = $derived(view.stray)}
          <button onclick={() => edit(at, null)}>{t('remove-stray')}</button>
        {/if}
      </Faults>
      {#if isSound && match.level.length > 0}
        <button class="primary" onclick={() => apply(entry.id, engine.start_molkkout)}>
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
        <PinPad {note} {extras} />
      {:else}
        <Pad {note} needs={match.next?.needs} {extras} />
      {/if}
      <div class="switches">
        <Switch label={t('tap-pins')} bind:checked={usesPins.value} />
        <Switch label={t('coach')} bind:checked={hasCoach.value} />
        {#if isOn && isPause && match.sides.some((side) => side.throwers.length > 0)}
          <button onclick={() => (sheet = 'lineup')}>{t('lineup')}</button>
        {/if}
      </div>
    </div>
    <div class="stack">
      {#if hasCoach.value && isSound}<Coach text={entry.text} {match} />{/if}
      <ScoreSheet {match} open={(place) => (sheet = place)} />
    </div>
  </div>
</Page>

{#if sheet === 'fault'}
  <Sheet title={t('fault')} {close}><FaultButtons {note} {match} /></Sheet>
{:else if sheet === 'lineup'}
  <Lineup id={entry.id} {match} {close} />
{:else if sheet}
  {const at = $derived(sheet)}
  <Sheet title={t('edit-throw')} {close}>
    <Pad note={(mark) => edit(at, mark)} />
    <details>
      <summary>{t('fault')}</summary>
      <div class="stack"><FaultButtons note={(mark) => edit(at, mark)} /></div>
    </details>
    <button class="danger" onclick={() => edit(at, null)}>{t('remove-throw')}</button>
  </Sheet>
{/if}

<style>
  .switches {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
