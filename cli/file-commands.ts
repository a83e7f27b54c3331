import type { Command } from 'commander';

export function addFileCommands(_forge: Command): void {}
