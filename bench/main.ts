import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

/** What each `*.bench.ts` file exports by default: figures by name. A name gives its unit, unless the figure is a ratio. */
export type Benchmark = () => Promise<Record<string, number>>;

/** These hold the ratios to other tools, and run first, before the others have filled the disk's caches. */
const SIDE_BY_SIDE = ['queue', 'provider', 'site'];

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const names = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}"; choose from ${names.join(', ')}.`);

const figures: Record<string, number> = {};
for (const name of positionals.length > 0 ? positionals : new Set([...SIDE_BY_SIDE, ...names])) {
  console.error(`Running ${name}…`);
  try {
    const { default: benchmark } = (await import(`./${name}.bench.ts`)) as { default: Benchmark };
    for (const [figure, value] of Object.entries(await benchmark())) figures[figure] = Number(value.toPrecision(4));
  } catch (error) {
    // One that cannot run, for want of a peer or a browser, does not cost the others' figures.
    console.error(error);
    process.exitCode = 1;
  }
}
if (values.json) console.log(JSON.stringify(figures));
else console.table(figures);
