import type { FileRules } from '@/domain/qa/check-files';
import { pick, type Random } from '@/domain/writing/seeded';
import type { Article, Text } from './corpus';

/** A good translation, in copies that a fault may change. */
export interface Scene {
  source: Text;
  target: Text;
  language: string;
  article: Article;
  /** Another article of the same corpus. */
  other: Article;
  rules: FileRules;
  random: Random;
  /** A text of another article that is checked first. */
  twin?: Text;
}

/** Puts one fault into a scene. False if the article offers no place for it. */
export type Seed = (scene: Scene) => boolean;

/** Changes one line at random, among those that `change` can. */
export function changeLine(
  text: Text,
  random: Random,
  change: (line: string, block: number, at: number) => string | undefined | false,
): boolean {
  const options = text.blocks.flatMap((lines, block) =>
    lines.flatMap((line, at) => {
      const changed = change(line, block, at);
      return typeof changed === 'string' && changed !== line ? { lines, at, changed } : [];
    }),
  );
  if (options.length === 0) return false;
  const { lines, at, changed } = pick(random, options);
  lines[at] = changed;
  return true;
}

export function replacing(
  side: 'source' | 'target',
  pattern: RegExp,
  by: (match: string, scene: Scene) => string,
): Seed {
  return (scene) => changeLine(scene[side], scene.random, (line) => line.replace(pattern, (match) => by(match, scene)));
}

/** Changes the list of blocks at one that `fits`. */
export function atBlock(fits: RegExp, change: (blocks: string[][], at: number, scene: Scene) => unknown): Seed {
  return (scene) => {
    const places = scene.target.blocks.flatMap((lines, at) => (fits.test(lines.join(' ')) ? at : []));
    return places.length > 0 && change(scene.target.blocks, pick(scene.random, places), scene) !== false;
  };
}
