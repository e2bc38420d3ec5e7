export interface Terminal {
  /** Which of the standard streams a person is at. */
  readonly isTerminal: { readonly input: boolean; readonly output: boolean; readonly error: boolean };
  readonly width: number | undefined;
  print(text: string): void;
  printError(text: string): void;
  /** Nothing at the end of the input, or once the signal aborts. What is typed for a `hidden` line is not shown. */
  readLine(prompt: string, signal: AbortSignal, options?: { readonly hidden: boolean }): Promise<string | undefined>;
  readAll(): Promise<Uint8Array>;
}
