// Starts the page.

import { App } from './app.js';
import { readBundle } from './bundle.js';
import { createCanvasImports } from './canvas.js';
import { Engine } from './engine.js';
import { loadCatalogs } from './i18n.js';
import { Sounds } from './sound.js';

async function startPage() {
  const { wasm, catalogs, pack, sounds } = await readBundle();

  loadCatalogs(catalogs);
  const app = new App(pack, new Sounds(sounds));
  try {
    app.start(await Engine.load(wasm, createCanvasImports));
  } catch (error) {
    app.fail(error);
  }
}

await startPage();
