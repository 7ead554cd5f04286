// Starts the page.

import { readBundle } from './bundle.js';

document.body.append((await readBundle()).pack.name);
