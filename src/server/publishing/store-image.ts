import type { Tx } from '@/server/database/client';

/** Keeps an image for the site and returns its name, for `assetReference`. Throws a `UserError` if it is no image. */
export async function storeImage(_db: Tx, _projectId: number, _bytes: Uint8Array, _fileName: string): Promise<string> {
  throw new Error('Not built yet.');
}
