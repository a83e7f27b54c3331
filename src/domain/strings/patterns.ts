import { canonicalLanguageCode } from '@/domain/languages';

export interface StringFilePlace {
  path: string;
  /** The path with `{lang}` in place of its language. */
  name: string;
  language: string;
}

const LANGUAGE = '[a-zA-Z]{2,3}(?:[-_][a-zA-Z\\d]{2,8}){0,2}';

/** The paths that patterns such as `locales/{lang}/*.json` name. */
export function placeStringFiles(paths: Iterable<string>, patterns: readonly string[]): StringFilePlace[] {
  const literal = (part: string): string => part.replace(/[^\w/*]/g, '\\$&').replace('*', '[^/]+');
  const matchers = patterns.map((pattern) => {
    const [before = '', after = ''] = pattern.split('{lang}');
    return new RegExp(`^(${literal(before)})(${LANGUAGE})(${literal(after)})$`);
  });
  return [...paths].flatMap((path) => {
    const [, before, tag = '', after] = matchers.map((matcher) => matcher.exec(path)).find(Boolean) ?? [];
    const language = canonicalLanguageCode(tag);
    return language ? { path, name: `${before}{lang}${after}`, language } : [];
  });
}

export function pathOfStringFile(name: string, language: string): string {
  return name.replace('{lang}', language);
}
