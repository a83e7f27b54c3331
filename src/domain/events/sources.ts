export interface SourceEvents {
  'source.added': { sourceId: number };
}
