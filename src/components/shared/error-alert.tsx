import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';

export function ErrorAlert({
  error,
  children,
}: {
  error: { message: string } | null;
  children?: ReactNode;
}): ReactNode {
  if (!error) return null;
  return (
    <Alert variant="destructive">
      <CircleAlert />
      {error.message} {children}
    </Alert>
  );
}
