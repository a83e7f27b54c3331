import type { Command } from 'commander';

export function addServiceCommands(_forge: Command): void {}
