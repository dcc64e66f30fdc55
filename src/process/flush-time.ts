/**
 * How long a process may go on writing after the program that started it has ended. With
 * `exec > >(tee log)`, the shell ends before `tee` has passed its last lines on.
 */
export const FLUSH_SECONDS = 1;
