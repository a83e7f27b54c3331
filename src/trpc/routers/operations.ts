import { router } from '@/trpc/init';

export const operationsRouter = router({});
