<script lang="ts" generics="T">
  import { untrack } from 'svelte';
  import Field from '../../ui/Field.svelte';
  import { t } from '../../words';

  interface Props {
    label: string;
    example: string;
    read: (typed: string) => T | null;
    print: (value: T) => string;
    /** Nothing while the field is empty or has a fault. */
    value: T | null;
  }
  let { label, example, read, print, value = $bindable() }: Props = $props();
  let typed = $state(untrack(() => (value === null ? '' : print(value))));
  const isBad = $derived(typed.trim() !== '' && read(typed) === null);

  function take(text: string): void {
    typed = text;
    value = read(text);
  }
</script>

<Field
  {label}
  inputmode="decimal"
  placeholder={example}
  fault={isBad ? t('not-an-amount', { typed: typed.trim(), example }) : undefined}
  bind:typed={() => typed, take}
/>
