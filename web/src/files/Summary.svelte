<!-- An entry in two lines, as a shelf has it. -->
<script lang="ts">
  import { describe } from '../storage/documents';
  import type { Stored } from '../storage/schema';
  import { shownDate } from './caption';

  const { entry }: { entry: Stored } = $props();
  const { title, detail } = $derived(describe(entry));
</script>

<p>
  <strong>{title}</strong><br />
  <span class="muted small">{shownDate(entry)} · {detail}</span>
</p>
