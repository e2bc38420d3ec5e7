/** What a walk is for. `plan` and `refresh` leave `timestamp()` and its kind unknown. `destroy` is the planning of one. */
export type Purpose = "plan" | "refresh" | "destroy" | "apply" | "console";
