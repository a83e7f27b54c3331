import { router } from '@/trpc/init';

export const imagesRouter = router({});
