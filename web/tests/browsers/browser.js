// The system's WebKit and Firefox, each behind its WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const START_MS = 60_000;

const BROWSERS = {
  webkit: {
    // It has no headless mode.
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: { browserName: 'MiniBrowser' },
  },
  firefox: {
    command: (port) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: {
      browserName: 'firefox',
      // Without names to look up, it leaves its maker's servers alone.
      'moz:firefoxOptions': { args: ['-headless'], prefs: { 'network.dns.disabled': true } },
    },
  },
};

/** Starts a driver with a home of its own. The result ends it, and all that it has started. */
function startDriver([command, ...args], log) {
  const home = mkdtempSync(join(tmpdir(), 'kiebitz-'));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' };
  const driver = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const output of [driver.stdout, driver.stderr]) output.on('data', (it) => log.push(it));
  const closed = once(driver, 'close');
  const endGroup = () => process.kill(-driver.pid);
  process.once('exit', endGroup);
  return async () => {
    process.off('exit', endGroup);
    if (driver.exitCode === null) endGroup();
    await closed;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** Calls `use` with a session in a new browser. What the driver prints goes into `log`. */
export async function withBrowser(name, log, use) {
  const { command, capabilities } = BROWSERS[name];
  const port = await findFreePort('127.0.0.1');
  const url = `http://127.0.0.1:${port}`;
  const endDriver = startDriver(command(port), log);
  try {
    await waitForServer(url, START_MS);
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    const session = await builder.withCapabilities(capabilities).build();
    await use(session);
    await session.quit();
  } finally {
    await endDriver();
  }
}
