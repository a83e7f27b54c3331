import { router } from '@/trpc/init';

export const sourcesRouter = router({});
