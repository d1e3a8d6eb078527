import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It cannot drive a browser that it has not built itself.
export default defineConfig({
  testMatch: 'games.js',
  outputDir: '../../test-results/browsers',
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
