<script lang="ts" module>
  const ring = (x: number, y: number, r: number): string =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const dot = (x: number, y: number): string => ring(x, y, 0.9);

  /** Our own drawings, after descriptions of the game's runes. */
  const SHAPES: Record<string, string> = {
    Lo: 'M12 4l-8 8 8 8M19 8l-4 4 4 4',
    Um: 'M5 5h14v14H5z',
    On: 'M4 9h16M4 15h16',
    Ee: 'M12 3l9 9-9 9-9-9z',
    Pal: 'M3 5h4a7 7 0 0 1 0 14H3M14 12h7',
    Mon: 'M20 4v16H4z',
    Ya: 'M4 4h16v16H4zM12 4v16M4 12h16',
    Vi: 'M3 8q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0',
    Oh: dot(12, 4) + dot(20, 12) + dot(12, 20) + dot(4, 12),
    Ful: 'M3 8q0-4 2.5-4T8 8v12l8-16v12q0 4 2.5 4t2.5-4',
    Des: ring(7, 8, 3) + 'M3 17h18',
    Zo: ring(7.5, 8, 4.5) + ring(16.5, 8, 4.5) + ring(12, 15.8, 4.5),
    Ven: 'M6 4h12L6 20h12z',
    Ew: 'M4 4h8v8H4zM12 12h8v8h-8z',
    Kath: dot(5.5, 18.5) + 'M5 12h7v7M5 5h14v14',
    Ir: 'M5 20V5h16M5 11h11M5 17h6',
    Bro: 'M19 4H9a5 5 0 0 0 0 10h3M5 20h10a5 5 0 0 0 0-10h-3',
    Gor: 'M3 12h18l-6-7M3 12l6 7',
    Ku: 'M4 20L20 4M5 12l7 7',
    Ros: 'M5 10v3a7 7 0 0 0 14 0v-3' + dot(12, 5),
    Dain: 'M7 4l10 16M11.5 11L5 20' + dot(19, 5),
    Neta: 'M12 3v17M6 9h12M6 20h12',
    Ra: 'M12 3v18M3 12h18M6 6l12 12M18 6L6 18',
    Sar: ring(12, 15, 5.5) + 'M8 11Q4 8 5 3M16 11q4-3 3-8',
  };
</script>

<script lang="ts">
  const { rune }: { rune: string } = $props();
</script>

<svg class="stroked" viewBox="0 0 24 24" aria-hidden="true"><path d={SHAPES[rune]} /></svg>
