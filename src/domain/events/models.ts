export interface ModelEvents {
  'provider.saved': { name: string };
}
