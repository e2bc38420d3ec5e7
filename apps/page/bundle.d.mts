export function bundleViewer(): Promise<{ script: string; styles: string }>;
