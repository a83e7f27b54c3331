#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout installs and builds what is missing; an installed package has no scripts folder and is ready.
const checkout = new URL('../scripts/checkout.js', import.meta.url);
if (existsSync(checkout)) {
  const { prepareCheckout } = await import(checkout.href);
  await prepareCheckout(process.argv[2] === 'start' ? ['client', 'command', 'console'] : ['client', 'command']);
}
await import(new URL('../dist/cli/main.js', import.meta.url).href);
