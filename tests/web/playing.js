// What a tester does with the page, and what the designer then does with their results.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { PHONE, WORK_DIR, exportPage, openPage } from './browser.js';
import { runCli } from './support.js';

let nFiles = 0;

export function writeWorkFile(name, text) {
  const path = join(WORK_DIR, `${nFiles++}-${name}`);

  writeFileSync(path, text);
  return path;
}

/** Gives the paths of a pack that is made for a test, and of its page. */
export function exportPack(pack) {
  const path = writeWorkFile(
    'pack.json',
    JSON.stringify({ format: 'playbench-pack', version: 2, ...pack }),
  );

  return { path, url: exportPage(path, '--force') };
}

/** The game's time passes only in page.clock.runFor(), so a slow machine changes no outcome. */
export async function openStill(t, url, options = PHONE) {
  const page = await openPage(t, 'about:blank', options);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(url);
  return page;
}

/** Lets the game run until it ends, and gives the panel's title. */
export async function playOut(page) {
  const panel = page.getByRole('dialog');

  for (let seconds = 0; seconds < 30 && !(await panel.isVisible()); seconds++)
    await page.clock.runFor(1000);
  return panel.getByRole('heading').textContent();
}

export function findButton(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function findPanel(page, name) {
  return page.getByRole('dialog', { name, exact: true });
}

/** Presses the buttons in turn. A panel's come before the header bar's. */
export async function press(page, ...names) {
  for (const name of names) await findButton(page, name).last().click();
}

export async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Presses the one "Save results", and gives the file's name, its path and what it holds. */
export async function saveResults(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    findButton(page, 'Save results').click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');

  return {
    name: download.suggestedFilename(),
    path: writeWorkFile('results.json', text),
    results: JSON.parse(text),
  };
}

/** What `players` finds for each level that was played, as in { l1: { attempts, wins } }. */
export function importResults(pack, ...files) {
  const { levels } = JSON.parse(runCli('players', pack, ...files, '--json'));

  return Object.fromEntries(
    levels
      .filter(({ attempts, outdated }) => attempts + outdated > 0)
      .map(({ id, attempts, wins, outdated }) => [
        id,
        { attempts, wins, ...(outdated > 0 && { outdated }) },
      ]),
  );
}

/** Opens a second tab of the same browser. */
export async function openTab(page, url) {
  const tab = await page.context().newPage();

  await tab.goto(url);
  return tab;
}
