import type { Document } from '@/domain/document/document';

/** A revision's JSON column, which only `addRevisions` writes. */
export function documentOf(revision: { document: unknown }): Document {
  return revision.document as Document;
}
