<script lang="ts">
  import { engine, type EditableMatch } from '../engine';
  import { apply } from '../storage/documents';
  import Faults from '../ui/Faults.svelte';
  import Select from '../ui/Select.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import { splitNames } from './words';

  const { id, match, close }: { id: string; match: EditableMatch; close: () => void } = $props();
  let side = $state(0);
  const name = $derived(match.sides[side]?.name ?? '');
  let throwers = $derived(match.sides[side]?.throwers.join(', ') ?? '');
  let faults = $state<string[]>([]);

  async function save(): Promise<void> {
    const team = { name, throwers: splitNames(throwers) };
    faults = engine.check_names(team.throwers.length > 0 ? team.throwers : ['']).map(reasonFor);
    if (faults.length > 0) return;
    const line = { kind: 'lineup' as const, teams: [team] };
    const isSaved = await apply(id, { deed: 'choose', label: 'lineup' }, (text) =>
      engine.edit_match(text, { edit: 'add', line }),
    );
    if (isSaved) close();
  }
</script>

<Dialog title={t('lineup')} {close}>
  <Select
    label={t('team')}
    options={[...match.sides.keys()]}
    name={(it) => match.sides[it]?.name ?? ''}
    bind:value={side}
  />
  <label class="field">{t('throwers-of', { name })}<input bind:value={throwers} /></label>
  <Faults texts={faults} />
  <button class="primary" onclick={save}>{t('save')}</button>
</Dialog>
