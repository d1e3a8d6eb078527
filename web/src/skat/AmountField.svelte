<script lang="ts" generics="T">
  import { untrack } from 'svelte';
  import { t } from '../words';

  interface Props {
    label: string;
    example: string;
    read: (typed: string) => T | null;
    print: (value: T) => string;
    /** Nothing while the field is empty or has a fault. */
    value: T | null;
    fault?: string;
  }
  let { label, example, read, print, value = $bindable(), fault = $bindable() }: Props = $props();
  let typed = $state(untrack(() => (value === null ? '' : print(value))));

  function take(text: string): void {
    typed = text;
    const amount = read(text);
    const isBad = amount === null && text.trim() !== '';
    value = amount;
    fault = isBad ? t('not-an-amount', { label, typed: text.trim(), example }) : undefined;
  }
</script>

<label class="field">
  {label}<input inputmode="decimal" placeholder={example} bind:value={() => typed, take} />
</label>
