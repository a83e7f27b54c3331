import { router } from '@/trpc/init';

export const reviewRouter = router({});
