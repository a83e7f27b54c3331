import { build } from './checkout.js';

// FORGE_BUILD lets a command that installs packages skip the targets it does not need.
await build(process.env.FORGE_BUILD?.split(' ').filter(Boolean) ?? process.argv.slice(2));
