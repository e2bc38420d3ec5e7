export interface LineOptions {
  /** What is typed is not shown. */
  readonly hidden?: boolean;
  /** What a person typed before the prompt is dropped. */
  readonly fresh?: boolean;
}

export interface Terminal {
  /** Which of the standard streams a person is at. */
  readonly isTerminal: { readonly input: boolean; readonly output: boolean; readonly error: boolean };
  readonly width: number | undefined;
  print(text: string): void;
  printError(text: string): void;
  /** Nothing at the end of the input, or once the signal aborts. */
  readLine(prompt: string, signal: AbortSignal, options?: LineOptions): Promise<string | undefined>;
  readAll(): Promise<Uint8Array>;
}
