import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/button';

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return <Button type="button" variant="ghost" size="icon-sm" aria-label={label} title={label} {...props} />;
}
