// Exports packs and opens them in the system's Chromium. CHROMIUM may name another than PATH's.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

import { LEVELS_DIR, runCli } from './support.js';

/** Options for openPage(): the smallest screen that the page is made for. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  chromiumSandbox: process.getuid() !== 0,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
  ],
});

/** A folder for the tests' own files, which is removed after them. */
export const WORK_DIR = mkdtempSync(join(tmpdir(), 'playbench-web-'));

after(async () => {
  await browser.close();
  rmSync(WORK_DIR, { recursive: true });
});

/** Exports a sample pack, or the one at an absolute path, and gives the page's URL. */
export function exportPage(pack, ...options) {
  const output = join(WORK_DIR, `${basename(pack, '.json')}.html`);

  runCli('export', resolve(LEVELS_DIR, pack), '--format', 'html', '-o', output, ...options);
  return pathToFileURL(output).href;
}

/**
 * Opens `url` with empty storage, for the length of the test `t`. The test fails if the page
 * throws, logs an error or a warning, or asks for anything but a local file.
 * `options` are those of Playwright's newContext().
 */
export async function openPage(t, url, options = {}) {
  const context = await browser.newContext({ locale: 'en-US', ...options });
  const page = await context.newPage();
  const complaints = [];

  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  await context.route(/^https?:/, (route) => {
    complaints.push(`a request for ${route.request().url()}`);
    return route.abort();
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });

  await page.goto(url);
  return page;
}
