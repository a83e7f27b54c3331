import type { ReactNode } from 'react';

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y rounded-lg border bg-card empty:hidden">{children}</ul>;
}

/** Children are the row's states and actions. */
export function Row({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
      <div className="min-w-0 flex-1 basis-40">
        <p className="font-medium wrap-anywhere">{title}</p>
        {detail && <p className="text-xs wrap-anywhere text-muted-foreground">{detail}</p>}
      </div>
      {children}
    </li>
  );
}
