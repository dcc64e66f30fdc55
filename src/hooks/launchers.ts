// An editor that starts from a dock has a bare PATH. The launchers therefore look first where Node
// was at install time, which is noted in the user's own state and never in a project.
const POSIX = `#!/bin/sh
# Written by \`proffer hooks install\`. It finds Node and starts the hook, and never fails a prompt.
script="\${0%/*}/hook.cjs"
noted="$HOME/.cursor/proffer-state/node"
[ -r "$script" ] || exit 0
[ -r "$noted" ] && read -r node <"$noted" && [ -x "$node" ] && exec "$node" "$script" "$@"
command -v node >/dev/null 2>&1 && exec node "$script" "$@"
for node in /opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node "$HOME"/.volta/bin/node \\
  "$HOME"/.nvm/versions/node/*/bin/node "$HOME"/.local/share/fnm/node-versions/*/installation/bin/node; do
  [ -x "$node" ] && exec "$node" "$script" "$@"
done
exit 0
`;

const WINDOWS = String.raw`@echo off
rem Written by proffer hooks install. It finds Node and starts the hook, and never fails a prompt.
setlocal
set "node=node"
if exist "%USERPROFILE%\.cursor\proffer-state\node" set /p node=<"%USERPROFILE%\.cursor\proffer-state\node"
if not exist "%node%" set "node=node"
"%node%" "%~dp0hook.cjs" %* 2>nul
exit /b 0
`;

export const LAUNCHERS = {
  hook: POSIX,
  "hook.cmd": WINDOWS.replaceAll("\n", "\r\n"),
  // A checkout that converts line endings would break either launcher.
  ".gitattributes": "* -text\n",
};
