<script lang="ts">
  import { engine, valueOf, type Mark } from '../engine';
  import { keepAwake } from '../shell/awake';
  import { goOnceStored } from '../shell/router.svelte';
  import { add } from '../storage/documents';
  import type { Action } from '../storage/history';
  import type { Stored } from '../storage/schema';
  import Dialog from '../ui/Dialog.svelte';
  import DocumentMenu from '../ui/DocumentMenu.svelte';
  import { later } from '../ui/later.svelte';
  import Page from '../ui/Page.svelte';
  import { resetBy } from '../ui/reset';
  import Switch from '../ui/Switch.svelte';
  import { labelled, t } from '../words';
  import Board from './Board.svelte';
  import Coach from './Coach.svelte';
  import { play } from './edits';
  import FaultButtons from './FaultButtons.svelte';
  import Headline from './Headline.svelte';
  import Mend from './Mend.svelte';
  import type { Open, Sheet } from './open';
  import Pad from './Pad.svelte';
  import PinPad from './PinPad.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { hasCoach, molkkoutStarter, usesPins } from './settings';
  import Sheets from './Sheets.svelte';

  const MENU: Record<string, Sheet> = {
    'match-rules': { sheet: 'rules' },
    'change-names': { sheet: 'names' },
    'match-sides': { sheet: 'sides' },
    'entry-comment': { sheet: 'comment', at: null, text: '' },
  };

  const { entry }: { entry: Stored } = $props();
  const { id, text } = $derived(entry);
  const match = $derived(engine.referee_match(text));
  const below = later(() => ({ text, match }));
  let shown = $derived(resetBy<Sheet | undefined>(text, undefined));
  let fallen: number[] = $derived(resetBy(text, []));
  let mending: HTMLElement | undefined = $state();

  const names = $derived(match.sides.map((side) => side.name));
  const isSound = $derived(match.errors.length === 0);
  const isMolkkout = $derived(match.board.count === 'molkkout');
  const isLevel = $derived(isSound && match.level.length > 0);
  const starter = $derived(match.starters.find(({ side }) => side === molkkoutStarter(id).value));
  /** While a throw is missing further up, the pad takes that. */
  const due = $derived.by(() => {
    if (match.next === null || !(isSound || match.gap)) return undefined;
    if (starter) return { side: names[starter.side] ?? '', thrower: starter.thrower };
    return { side: match.next, thrower: match.next_thrower };
  });
  const isOn = $derived(due !== undefined);
  const isPause = $derived(isOn && !isMolkkout && match.sets.every((set) => set.finished));

  const takeBack = $derived.by((): Action | undefined => {
    if (!match.last_mark) return undefined;
    const { side, mark } = match.last_mark;
    return {
      deed: { deed: 'note-throw', name: side ?? t('no-side'), mark },
      plan(draft) {
        const before = draft.entry(id)?.text ?? '';
        draft.change(id, valueOf(engine.edit_match(before, { edit: 'take-back' })) ?? before);
      },
    };
  });

  $effect(() => (isOn ? keepAwake() : undefined));

  const open: Open = (sheet) => (shown = sheet);
  const close = (): void => (shown = undefined);
  const callFault = (): void => open({ sheet: 'fault' });
  const holdMolkkout = (): void => open({ sheet: 'molkkout' });

  /** `offender` has thrown out of turn. */
  function note(mark: Mark, offender?: number): void {
    const name = offender === undefined ? (due?.thrower ?? due?.side) : names[offender];
    const side = offender ?? starter?.side ?? null;
    const at = match.gap;
    close();
    void play(
      id,
      { deed: 'note-throw', name, mark },
      at ? { edit: 'insert-mark', at, mark, side } : { edit: 'add-mark', mark, side },
    );
  }

  function waitingSides(): [number, string][] {
    const { rows } = match.board;
    const isWaiting = ([side, name]: [number, string]): boolean =>
      name !== due?.side && !rows[side]?.out && rows[side]?.place === null;
    return [...names.entries()].filter(isWaiting);
  }

  async function rematch(): Promise<void> {
    await goOnceStored(add('match', engine.rematch(text)));
  }
</script>

{#snippet action()}
  {#if !isSound}
    <button onclick={() => mending?.scrollIntoView({ block: 'nearest' })}>{t('mend')}</button>
  {:else if isLevel}
    <button onclick={holdMolkkout}>{t('start-molkkout')}</button>
  {:else}
    <button onclick={rematch}>{t('rematch')}</button>
  {/if}
{/snippet}

<Page title={match.title ?? t('molkky')} up="/molkky" wide undoable fallback={takeBack}>
  {#snippet actions()}
    <DocumentMenu {entry} up="/molkky">
      {#snippet children(closeMenu)}
        {#each Object.entries(MENU) as [label, sheet] (label)}
          <button
            onclick={() => {
              closeMenu();
              open(sheet);
            }}
          >
            {t(label)}
          </button>
        {/each}
      {/snippet}
    </DocumentMenu>
  {/snippet}
  <div class="stack columns">
    <div class="stack">
      <Board board={match.board} due={due?.side}>
        <Headline {match} {due} action={isOn && !isLevel ? undefined : action} />
      </Board>
      {#if usesPins.value}
        <PinPad {note} {isMolkkout} {callFault} disabled={!isOn} bind:fallen />
      {:else}
        <Pad {note} {isMolkkout} {callFault} disabled={!isOn} needs={isOn ? match.needs : null} />
      {/if}
      {#if !isSound}<div bind:this={mending}><Mend {id} {match} {open} /></div>{/if}
      <div class="switches">
        <Switch label={t('tap-pins')} bind:checked={usesPins.value} />
        <Switch label={t('coach')} bind:checked={hasCoach.value} />
      </div>
      {#if isPause}
        <div class="chips">
          {#if names.length > 1}
            <button onclick={() => open({ sheet: 'order', before: null })}>
              {t('throwing-order')}
            </button>
          {/if}
          <button onclick={() => open({ sheet: 'lineup', before: null })}>{t('lineup')}</button>
        </div>
      {:else if isOn && match.starters.length > 0}
        <button onclick={holdMolkkout}>{t('who-begins')}</button>
      {:else if isLevel}
        <button onclick={rematch}>{t('rematch')}</button>
      {/if}
    </div>
    <div class="stack">
      {#if hasCoach.value && isSound}<Coach {id} {...below.value} />{/if}
      <ScoreSheet {id} text={below.value.text} {open} />
    </div>
  </div>
</Page>

{#if shown?.sheet === 'fault'}
  <Dialog title={labelled(t('fault'), due?.thrower ?? due?.side)} {close}>
    <FaultButtons {note} {isMolkkout} others={waitingSides()} />
  </Dialog>
{:else if shown}
  <Sheets {entry} {match} {shown} {open} {close} />
{/if}

<style>
  .switches {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
