<!-- What follows once a file is chosen: a question, or a report. -->
<script lang="ts">
  import type { Kind } from '../storage/schema';
  import Faults from '../ui/Faults.svelte';
  import { t } from '../words';
  import KinDialog from './KinDialog.svelte';
  import type { Opening } from './opening.svelte';
  import Report from './Report.svelte';
  import SheetDialog from './SheetDialog.svelte';

  /** `kind` is what the page is about. */
  const { opening, kind }: { opening: Opening; kind?: Kind } = $props();
  const { question, report } = $derived(opening);
  const close = (): void => opening.dismiss();
</script>

{#if opening.isBusy && !opening.isChoosing && !question}
  <progress aria-label={t('reading-file')}></progress>
{/if}
<Faults texts={opening.isChoosing ? [] : opening.faults} />
{#if report}
  <Report {report} {close} />
{/if}
{#if question && 'workbook' in question}
  <SheetDialog {opening} workbook={question.workbook} {kind} {close} />
{:else if question}
  <KinDialog {opening} {...question} {close} />
{/if}
