import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const ICONS = [192, 512].map((size) => ({ size, src: `icon-${String(size)}.png` }));

/** Phones want bitmaps for the home screen. */
const icons: Plugin = {
  name: 'icons',
  apply: 'build',
  generateBundle() {
    const svg = readFileSync('public/icon.svg');
    for (const { size, src } of ICONS) {
      const source = new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();
      this.emitFile({ type: 'asset', fileName: src, source });
    }
  },
};

export default defineConfig({
  base: './',
  // The oldest browsers that docs/app.md names. Newer syntax and CSS are rewritten for them. What cannot
  // be rewritten sets them: SIMD in the WebAssembly (Safari), `toSorted` (Chrome) and `:has` (Firefox).
  build: { target: ['ios16.4', 'safari16.4', 'chrome110', 'firefox121'] },
  worker: { format: 'es' },
  plugins: [
    svelte(),
    icons,
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,wasm,svg}'],
        // The default of 2 MiB is before compression, and a part within our budget may pass it.
        maximumFileSizeToCacheInBytes: 16 << 20,
        rollupFormat: 'iife',
      },
      manifest: {
        name: 'Kiebitz',
        short_name: 'Kiebitz',
        description: 'Scorekeeper and coach for Skat, Mölkky and Dungeon Master',
        display: 'standalone',
        theme_color: '#14594a',
        background_color: '#f6f3ea',
        icons: ICONS.map(({ size, src }) => ({
          src,
          sizes: `${String(size)}x${String(size)}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
});
