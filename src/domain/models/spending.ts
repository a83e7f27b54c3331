export const SPENDING_GROUPS = ['stage', 'language', 'model', 'article'] as const;
export type SpendingGroup = (typeof SPENDING_GROUPS)[number];

export const SPENDING_PERIODS = ['day', 'month', 'all'] as const;
export type SpendingPeriod = (typeof SPENDING_PERIODS)[number];
