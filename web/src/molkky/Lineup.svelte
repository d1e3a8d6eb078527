<script lang="ts">
  import { engine, problemsOf, type MatchState } from '../engine';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Select from '../ui/Select.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import { sideName, splitNames } from './words';

  const { id, match, close }: { id: string; match: MatchState; close: () => void } = $props();
  let side = $state(0);
  const name = $derived(sideName(match, side));
  let throwers = $derived(match.sides[side]?.throwers.join(', ') ?? '');
  let faults = $state<string[]>([]);

  async function save(): Promise<void> {
    const isSaved = await store.change(id, (text) => {
      const changed = engine.change_lineup(text, { name, throwers: splitNames(throwers) });
      faults = problemsOf(changed).map(reasonFor);
      return 'Ok' in changed ? changed.Ok : undefined;
    });
    if (isSaved) close();
  }
</script>

<Dialog title={t('lineup')} {close}>
  <Select
    label={t('team')}
    options={[...match.sides.keys()]}
    name={(it) => sideName(match, it)}
    bind:value={side}
  />
  <label class="field">{t('throwers-of', { name })}<input bind:value={throwers} /></label>
  <Faults texts={faults} />
  <button class="primary" onclick={save}>{t('save')}</button>
</Dialog>
