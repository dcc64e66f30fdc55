export const STYLES = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --faint: #59636e; --line: #d8dde3;
  --code: #f3f5f7; --good: #17753a; --bad: #c0262d; --neutral: #0b5fc0; --warn: #8a5a00; --added: #e2f8e8; --removed: #ffe9e8; }
@media (prefers-color-scheme: dark) { :root { --page: #0e1116; --card: #171c23; --ink: #e6ebf1; --faint: #9aa5b1; --line: #303842;
  --code: #10151b; --good: #56d07a; --bad: #ff8580; --neutral: #6cb1ff; --warn: #e3b341; --added: #12301d; --removed: #3a191b; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
header, section { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 1rem 1.25rem; margin-bottom: 1rem; }
header { border-top: 4px solid var(--tone); }
.good, .succeeded { --tone: var(--good); } .bad, .failed, .error { --tone: var(--bad); } .neutral, .note { --tone: var(--neutral); }
.warning, .denied, .unfinished { --tone: var(--warn); }
h1 { margin: .1rem 0; font-size: 1.7rem; line-height: 1.2; color: var(--tone); }
h2 { margin: 0 0 .6rem; font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; color: var(--faint); }
h3, h4 { margin: .9rem 0 .3rem; font-size: 1rem; }
p, ul, ol { margin: .5rem 0; } ul, ol { padding-left: 1.3rem; }
.faint, dt { color: var(--faint); }
code, pre, .diff { font: 13px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:not(pre) > code { background: var(--code); border-radius: 4px; padding: .1em .3em; }
pre { background: var(--code); border: 1px solid var(--line); border-radius: 6px; padding: .6rem .8rem; margin: .5rem 0; white-space: pre-wrap; }
.tag { display: inline-block; border: 1px solid var(--tone); color: var(--tone); border-radius: 1em; padding: 0 .6em; font-size: .8rem; font-weight: 600; white-space: nowrap; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: .6rem 1.2rem; margin: 0; }
dt { font-size: .8rem; } dd { margin: 0; }
summary { cursor: pointer; padding: .25rem 0; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); color: var(--faint); }
table { border-collapse: collapse; width: 100%; }
.prose td, .prose th, .timeline td { border-bottom: 1px solid var(--line); padding: .25rem .6rem .25rem 0; text-align: left; vertical-align: top; }
.timeline td:not(:nth-child(3)) { white-space: nowrap; width: 1%; }
.file { border: 1px solid var(--line); border-radius: 6px; margin: .6rem 0; overflow: hidden; }
.file h3 { margin: 0; padding: .4rem .7rem; background: var(--code); font-size: .9rem; }
.diff td { padding: 0 .5rem; white-space: pre-wrap; vertical-align: top; tab-size: 4; }
.diff .number { width: 1%; text-align: right; white-space: nowrap; color: var(--faint); user-select: none; }
.diff .added { background: var(--added); } .diff .removed { background: var(--removed); } .diff .hunk { color: var(--neutral); background: var(--code); }
@media (max-width: 36rem) { main { padding: .6rem .5rem; } header, section { padding: .8rem; } dl { grid-template-columns: 1fr 1fr; }
  .diff { font-size: 12px; } .diff td { padding: 0 .25rem; } }
`;
