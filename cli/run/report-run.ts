import { groupBy } from '@/domain/collections';
import { counted, dollars } from '@/domain/format';
import type { ImportReport } from '@/server/import/import-folder';

/** What `forge run --json` prints. */
export interface RunResult {
  project: string;
  /** Null if nothing is live, so that nothing was copied. */
  out: string | null;
  url: string;
  isPreviewUrl: boolean;
  isDemo: boolean;
  livePages: number;
  scheduledPages: number;
  /** Of this run. `cost` is in US dollars, and null where a price is unknown. */
  calls: number;
  tokens: number;
  cost: number | null;
  skipped: ImportReport['skipped'];
  warnings: string[];
  needsPerson: string[];
}

const WARNINGS_SHOWN = 200;

/** Names and titles come from files and models, and must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

/** An article's translations usually share its faults, so "path: fault" lines are folded by their fault. */
function foldAlike(warnings: string[]): string[] {
  return [...groupBy(warnings, (warning) => warning.replace(/^.*?\.(md|markdown): /i, ''))].map(
    ([fault, [first, ...others]]) =>
      others.length === 0
        ? first!
        : `${first!.slice(0, -fault.length - 2)} and ${counted(others.length, 'other file')}: ${fault}`,
  );
}

export function describeRun(result: RunResult): string {
  const { livePages, scheduledPages, calls, tokens, cost, needsPerson } = result;
  const warnings = foldAlike(result.warnings);
  const list = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`), ''] : [];
  const skipped = [...groupBy(result.skipped, ({ reason }) => reason)].map(
    ([reason, files]) => `${files.map(({ path }) => path).join(', ')}: ${reason}.`,
  );
  const unshown =
    warnings.length > WARNINGS_SHOWN ? [`And ${warnings.length - WARNINGS_SHOWN} more; --json lists them all.`] : [];
  const price = !cost ? '' : `, ${dollars(cost)}`;
  return printable(
    [
      ...list('Skipped:', skipped),
      ...list('Warnings:', [...warnings.slice(0, WARNINGS_SHOWN), ...unshown]),
      result.out
        ? `Published ${counted(livePages, 'page')} of ${result.project} to ${result.out}.`
        : `Nothing of ${result.project} is published yet.`,
      calls === 0 ? 'No model call was made.' : `${counted(calls, 'model call')}, ${counted(tokens, 'token')}${price}.`,
      ...(scheduledPages > 0
        ? [`${counted(scheduledPages, 'more page')} will go live with their wave or the daily cap.`]
        : []),
      ...(result.isDemo ? ['The demo model wrote placeholder text; its pages say so and are never delivered.'] : []),
      ...(result.out && result.isPreviewUrl
        ? [
            `The site is addressed to the local preview, ${result.url} (\`forge start\` serves it), and cannot be delivered; --base-url gives it its own address.`,
          ]
        : []),
      ...(needsPerson.length > 0
        ? ['', ...list('Needs a person (`forge start` opens the console):', needsPerson)]
        : []),
    ]
      .join('\n')
      .trimEnd(),
  );
}
