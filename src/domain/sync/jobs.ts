export const SYNC_PAYLOADS = {};

export const SYNC_STAGES = {} as const;
