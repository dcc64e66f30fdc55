import { newRepo } from "./files.ts";
import { result } from "./programs.ts";

export const OK = `echo '${JSON.stringify(result())}'`;

export const RECORD = `printf '%s\\n' "$@" > "$here/args"; cat > "$here/stdin"; env > "$here/env"; cp -R "$HOME" "$here/home"`;

export const cursorInputs = (more = {}) => ({
  repo: newRepo(),
  model: "auto",
  prompt: "Look.",
  confine: "off",
  ...more,
});
