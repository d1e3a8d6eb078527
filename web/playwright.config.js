import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

// An installed Chromium, or else the one that Playwright brings.
const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/setup.js',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    actionTimeout: 20_000,
    launchOptions: { executablePath, args: ['--disable-quic'] },
  },
  projects: [
    { name: 'tests', testMatch: '*.test.js' },
    { name: 'bench', testMatch: 'bench.js', workers: 1 },
    { name: 'screenshots', testMatch: 'screenshots.js', use: { deviceScaleFactor: 2 } },
  ],
});
