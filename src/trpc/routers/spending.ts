import { router } from '@/trpc/init';

export const spendingRouter = router({});
