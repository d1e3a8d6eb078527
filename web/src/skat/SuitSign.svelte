<script lang="ts" module>
  const HEART = 'M12 22C6 16 2 13 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4.5-4 7.5-10 13.5z';
  const SIGNS = {
    french: {
      clubs:
        'M12 1.5a4.8 4.8 0 0 1 3.7 7.9 4.8 4.8 0 1 1-2.6 7.1c.2 2.5 1 4.2 2.9 6H8c1.9-1.8 2.7-3.5 2.9-6a4.8 4.8 0 1 1-2.6-7.1A4.8 4.8 0 0 1 12 1.5z',
      spades:
        'M12 1.5c5 5.5 10 8.5 10 12.7a4.8 4.8 0 0 1-8.9 2.5c.2 2.4 1 4 2.9 5.8H8c1.9-1.8 2.7-3.4 2.9-5.8A4.8 4.8 0 0 1 2 14.2C2 10 7 7 12 1.5z',
      hearts: HEART,
      diamonds: 'M12 1l9 11-9 11-9-11z',
    },
    german: {
      clubs:
        'M12 1c4 2 6 6 6 11H6c0-5 2-9 6-11zM4 13.2h16c0 4-3 6-7 6.5V23h-2v-3.3c-4-.5-7-2.5-7-6.5z',
      spades:
        'M12 1c2 4 9 7 9 13 0 4-4 6-8.2 4.5V23h-1.6v-4.5C7 20 3 18 3 14 3 8 10 5 12 1zm-.6 7v5l-4-2-.5 1 4.5 2.4V17h1.2v-2.6l4.5-2.4-.5-1-4 2V8z',
      hearts: HEART,
      diamonds:
        'M3 11a9.1 9.1 0 0 1 18 0zM3 12.5h18A9 9 0 0 1 14.2 20a2.3 2.3 0 1 1-4.4 0A9 9 0 0 1 3 12.5z',
    },
  };
</script>

<script lang="ts">
  import type { Suit } from '../engine';
  import { pack } from '../storage/settings';

  const { suit }: { suit: Suit } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={SIGNS[pack.value][suit]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    fill: currentColor;
    fill-rule: evenodd;
  }
</style>
