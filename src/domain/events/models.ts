export interface ModelEvents {
  'provider.saved': { name: string };
  'provider.removed': { name: string };
  'provider.stopped': { name: string; reason: string };
  'provider.key_stopped': { name: string; reason: string };
  'provider.reopened': { name: string };
  'price.saved': { model: string };
  'price.removed': { model: string };
  'models.chosen': Record<string, never>;
  'budget.changed': { dailyDollars?: number; monthlyDollars?: number; dailyTokens?: number; monthlyTokens?: number };
}
