import { router } from '@/trpc/init';

export const syncRouter = router({});
