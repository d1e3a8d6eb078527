<!-- A form that is sent only when none of its fields shows a fault. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nextField } from './nextField';
  import { isFilledRightly } from './fields';

  const { send, children }: { send: () => unknown; children: Snippet } = $props();

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (isFilledRightly(event.currentTarget)) send();
  }
</script>

<form class="stack" novalidate onsubmit={submit} {@attach nextField}>{@render children()}</form>
