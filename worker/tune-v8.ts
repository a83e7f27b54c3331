import { setFlagsFromString } from 'node:v8';

// V8's flags hold for the whole process: a thread cannot have its own.

/** Leaves room for the threads of a large release. */
export function keepProcessSmall(): void {
  // Otherwise a heap grows to four times what it holds before it is collected.
  setFlagsFromString('--heap-growing-percent=50');
}

/**
 * Optimizing Prisma's query compiler takes seconds of CPU time, and 90 MB that are never given back. Only very busy
 * WebAssembly is worth it. Call this before the first query.
 */
export function optimizeOnlyBusyWasm(): void {
  setFlagsFromString('--wasm-tiering-budget=2000000000');
}

/** Node 20 has only a slow optimizer, which would spend a quarter of a release on code that runs for a few seconds. */
export function optimizeLater(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}
