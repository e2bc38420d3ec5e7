function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a file is part of a module. Hidden ones are not: editors leave those behind. */
export function isConfigFile(path: string): boolean {
  return /^[^.].*\.tf(?:\.json)?$/s.test(baseName(path));
}

export function isOverrideFile(path: string): boolean {
  return /(?:^|_)override\.tf(?:\.json)?$/.test(baseName(path));
}
