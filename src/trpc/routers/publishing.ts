import { router } from '@/trpc/init';

export const publishingRouter = router({});
