<script lang="ts">
  import { untrack } from 'svelte';
  import { engine } from '../engine';
  import type { Stored } from '../storage/schema';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import { t } from '../words';
  import { amend } from './edits';
  import RuleFields from './RuleFields.svelte';
  import { draftsOf, readDrafts } from './ways';

  const { entry, close }: { entry: Stored; close: () => void } = $props();
  const old = untrack(() => engine.match_header(entry.text));
  let drafts = $state(draftsOf(old.rules));

  async function save(): Promise<void> {
    const header = { ...old, rules: readDrafts(drafts).rules };
    const deed = { deed: 'choose', label: 'match-rules' };
    if (await amend(entry.id, deed, { edit: 'header', header })) close();
  }
</script>

<Dialog title={t('match-rules')} {close}>
  <Form send={save}><RuleFields bind:drafts /><button class="primary">{t('save')}</button></Form>
</Dialog>
