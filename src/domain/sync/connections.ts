import { z } from 'zod';
import { UserError } from '@/domain/errors';
import type { GlossaryTerm } from '@/domain/glossary/term';
import { parseBranch, parseInnerPath, parseRemote, parseServiceUrl } from './addresses';

export const WRITE_MODES = {
  pull_request: 'As a pull request',
  commit: 'As a commit to the branch',
  none: 'Not at all',
};

const text = z.string().trim().max(500);

export const connectionSettings = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('git'),
    address: text,
    branch: text.default(''),
    user: text.default(''),
    /** GitHub's API, for pull requests. Empty where there is none. */
    apiUrl: text.default(''),
    writes: z.enum(['pull_request', 'commit', 'none']).default('pull_request'),
  }),
  z.object({
    kind: z.literal('bucket'),
    address: text,
    bucket: text.regex(/^[a-z\d][a-z\d._-]+$/i, 'Write the bucket’s name alone, such as my-site.'),
    folder: text.default(''),
    region: text.regex(/^[\w-]*$/, 'Write the region like eu-west-1.').default(''),
    user: text.regex(/^[!-~]+$/, 'Give the access key’s id.'),
  }),
  z.object({
    kind: z.literal('wordpress'),
    address: text,
    user: text.min(1, 'Give the WordPress user’s name.'),
    /** Empty is the source language alone. */
    languages: z.array(text).max(200).default([]),
    status: z.enum(['publish', 'draft']).default('publish'),
  }),
]);

export type Settings = z.infer<typeof connectionSettings>;
export type ConnectionKind = Settings['kind'];
export type SettingsOf<Kind extends ConnectionKind> = Extract<Settings, { kind: Kind }>;

/** The files of a repository that are synced. */
export interface Layout {
  /** Null is none, and empty the whole repository. */
  contentFolder: string | null;
  /** Such as `locales/{lang}/*.json`. */
  stringFiles: string[];
}

export interface Analysis {
  frameworks: string[];
  layout: Layout;
  /** Of all the files that were found, whether the project has them or not. */
  languages: string[];
  terms: GlossaryTerm[];
}

/** Settings as typed, in the form that is stored. */
export function cleanSettings(settings: Settings): Settings {
  if (settings.kind === 'git') {
    const address = parseRemote(settings.address);
    const usual = /^(https:\/\/|ssh:\/\/git@|git@)github\.com[:/]/.test(address) ? 'https://api.github.com' : '';
    const apiUrl = settings.apiUrl ? parseServiceUrl(settings.apiUrl) : usual;
    return { ...settings, address, apiUrl, branch: parseBranch(settings.branch) };
  }
  const address = parseServiceUrl(settings.address);
  if (settings.kind === 'wordpress') return { ...settings, address: address.replace(/\/wp-(admin|json)\b.*$/, '') };
  const usual = address.includes('.r2.cloudflarestorage.com')
    ? 'auto'
    : (/\bs3[.-]([a-z]{2}-[a-z-]+\d+)\./.exec(address)?.[1] ?? 'us-east-1');
  // R2's dashboard shows the endpoint with the bucket at its end.
  const endpoint = address.endsWith(`/${settings.bucket}`) ? address.slice(0, -settings.bucket.length - 1) : address;
  return { ...settings, address: endpoint, folder: parseInnerPath(settings.folder), region: settings.region || usual };
}

export function cleanLayout({ contentFolder, stringFiles }: Layout): Layout {
  const patterns = [...new Set(stringFiles.map(parseInnerPath).filter(Boolean))];
  const odd = patterns.find(
    (pattern) => pattern.split('{lang}').length !== 2 || pattern.split('*').length > 2 || !/\.json$/i.test(pattern),
  );
  if (odd) throw new UserError(`"${odd}" does not name string files; write it like locales/{lang}/*.json.`);
  if (contentFolder === null && patterns.length === 0) {
    throw new UserError('There is nothing to sync; name a content folder, string files or both.');
  }
  return { contentFolder: contentFolder === null ? null : parseInnerPath(contentFolder), stringFiles: patterns };
}

export function nameOfConnection(settings: Settings): string {
  const place = settings.address.replace(/^https?:\/\/|\.git$/g, '');
  return settings.kind === 'bucket' ? [place, settings.bucket, settings.folder].filter(Boolean).join('/') : place;
}

export function describeLayout({ contentFolder, stringFiles }: Layout): string {
  return [...(contentFolder === null ? [] : [`${contentFolder}/`]), ...stringFiles].join(', ');
}
