import { router } from '@/trpc/init';

export const writingRouter = router({});
