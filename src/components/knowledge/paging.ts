export const BY_ID = { getNextPageParam: ({ next }: { next: number | null }): number | null => next };
