import type { Command } from 'commander';

export function addSourceCommands(_forge: Command): void {}
