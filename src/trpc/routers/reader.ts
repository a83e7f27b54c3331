import { router } from '@/trpc/init';

export const readerRouter = router({});
