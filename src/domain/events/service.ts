export interface ServiceEvents {
  'webhook.saved': { name: string };
  'webhook.removed': { name: string };
}
