export const SOURCE_PAYLOADS = {};

export const SOURCE_STAGES = {} as const;
