function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a file is part of a module in either dialect. Hidden ones are not: editors leave those behind. */
export function isConfigFile(path: string): boolean {
  return /^[^.].*\.(?:tf|tofu)(?:\.json)?$/s.test(baseName(path));
}

export function isOverrideFile(path: string): boolean {
  return /(?:^|_)override\.(?:tf|tofu)(?:\.json)?$/.test(baseName(path));
}

/** Whether only OpenTofu reads it. */
export function isTofuFile(path: string): boolean {
  return isConfigFile(path) && /\.tofu(?:\.json)?$/.test(path);
}
