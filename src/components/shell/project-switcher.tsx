'use client';

import { useQuery } from '@tanstack/react-query';
import { Check, ChevronsUpDown, Plus } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { Logo } from './logo';
import { useProject } from './use-project';

export function ProjectSwitcher(): ReactNode {
  const project = useProject();
  return (
    <DropdownMenu>
      <DropdownMenuTrigger asChild>
        <Button
          variant="ghost"
          className="m-2 justify-start gap-2 px-1.5 text-foreground"
          aria-label={`${project.name}: switch project`}
        >
          <Logo />
          <span className="truncate font-semibold">{project.name}</span>
          <ChevronsUpDown className="size-3.5 text-muted-foreground" />
        </Button>
      </DropdownMenuTrigger>
      <DropdownMenuContent align="start" className="w-60">
        <ProjectItems currentId={project.id} />
        {project.permissions.includes('projects:manage') && (
          <>
            <DropdownMenuSeparator />
            <DropdownMenuItem asChild>
              <Link href="/new">
                <Plus />
                New project
              </Link>
            </DropdownMenuItem>
          </>
        )}
      </DropdownMenuContent>
    </DropdownMenu>
  );
}

function ProjectItems({ currentId }: { currentId: number }): ReactNode {
  const { data } = useQuery(useTRPC().projects.list.queryOptions());
  return data?.map(({ id, name, path, isArchived }) => (
    <DropdownMenuItem key={id} asChild>
      <Link href={path} prefetch={false}>
        <span className="flex-1 truncate">{name}</span>
        {isArchived && <Badge variant="secondary">Archived</Badge>}
        {id === currentId && <Check />}
      </Link>
    </DropdownMenuItem>
  ));
}
