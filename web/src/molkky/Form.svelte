<!-- A form that is sent only while none of its fields has a fault. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nextField } from '../ui/nextField';

  interface Props {
    /** What its button says. */
    label: string;
    send: () => unknown;
    children: Snippet;
  }
  const { label, send, children }: Props = $props();

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const faulty = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    faulty?.closest('details')?.setAttribute('open', '');
    if (faulty) faulty.focus();
    else send();
  }
</script>

<form class="stack" {onsubmit} {@attach nextField}>
  {@render children()}
  <button class="primary">{label}</button>
</form>
