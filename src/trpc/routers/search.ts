import { router } from '@/trpc/init';

export const searchRouter = router({});
