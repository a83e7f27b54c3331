import { router } from '@/trpc/init';

export const systemRouter = router({});
