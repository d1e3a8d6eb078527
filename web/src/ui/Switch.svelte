<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label><span>{label}</span><input type="checkbox" role="switch" bind:checked /></label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding-inline: 0.25rem;
    font-weight: 600;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 3rem;
    padding: 0;
    border: none;
    appearance: none;
    background: none;
    cursor: pointer;
  }
  input::before {
    display: block;
    height: 1.75rem;
    margin-top: 0.5rem;
    border-radius: 1rem;
    background: radial-gradient(circle at 0.875rem, var(--panel) 0.625rem, var(--edge) 0.67rem);
    content: '';
    forced-color-adjust: none;
  }
  input:checked::before {
    background: radial-gradient(circle at 2.125rem, var(--panel) 0.625rem, var(--primary) 0.67rem);
  }
</style>
