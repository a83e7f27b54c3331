// What a text rests on. This file has no imports, so the browser can use it.

export const MAX_ASSET_BYTES = 1_000_000;
export const MAX_SKILL_LENGTH = 2000;

/** A stretch of a knowledge asset, as the model was shown it. */
export interface SourcePassage {
  /** `SRC_12.3` is the third passage of asset 12. */
  id: string;
  assetId: number;
  title: string;
  url: string | null;
  text: string;
}

/** The accepted material that one draft is given. */
export interface DraftContext {
  passages: SourcePassage[];
  skills: { name: string; instructions: string }[];
  isDigest: boolean;
}

/** What one revision rests on. */
export interface Grounding {
  /** All that its draft was given; none for an unsourced draft. */
  offered: SourcePassage[];
  /** The passages that each of its blocks cites, by block id and in the blocks' order. */
  cited: [blockId: string, passages: SourcePassage[]][];
  skills: string[];
}

export function isUnsourced(grounding: Grounding | undefined): boolean {
  return grounding?.offered.length === 0;
}

export function citedBy(grounding: Grounding | undefined, blockId: string): SourcePassage[] {
  return grounding?.cited.find(([id]) => id === blockId)?.[1] ?? [];
}

/** Each cited asset once, in the order of its first citation. */
export function citedSources(grounding: Grounding | undefined): Pick<SourcePassage, 'title' | 'url'>[] {
  const passages = grounding?.cited.flatMap(([, cited]) => cited) ?? [];
  return [...new Map(passages.map(({ assetId, title, url }) => [url ?? assetId, { title, url }])).values()];
}

/** What readers are shown. A note or a file that has no address is the team's own business. */
export function publicSources(grounding: Grounding | undefined): { address: string; title: string; host: string }[] {
  return citedSources(grounding).flatMap(({ title, url }) =>
    url && /^https?:/i.test(url) && URL.canParse(url)
      ? { address: url, title, host: new URL(url).hostname.replace(/^www\./, '') }
      : [],
  );
}
