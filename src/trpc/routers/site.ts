import { router } from '@/trpc/init';

export const siteRouter = router({});
