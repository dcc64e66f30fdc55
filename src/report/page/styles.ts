const COLOURS = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --faint: #59636e;
  --line: #d8dde3; --code: #f3f5f7; --good: #17753a; --bad: #c0262d; --neutral: #0b5fc0;
  --warning: #8a5a00; --added: #e6faeb; --removed: #ffeceb; --added-word: #a6e9b8;
  --removed-word: #ffbdb9; --meant: #fff6d6; }
@media (prefers-color-scheme: dark) { :root { --page: #0e1116; --card: #171c23; --ink: #e6ebf1;
  --faint: #9aa5b1; --line: #303842; --code: #10151b; --good: #56d07a; --bad: #ff8580;
  --neutral: #6cb1ff; --warning: #e3b341; --added: #12301d; --removed: #3a191b;
  --added-word: #1f6136; --removed-word: #7a2c30; --meant: #3a3012; } }
.good { --tone: var(--good); } .bad { --tone: var(--bad); }
.neutral { --tone: var(--neutral); } .warning { --tone: var(--warning); }`;

const TEXT = `
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif;
  overflow-wrap: break-word; }
main { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
header, section { background: var(--card); border: 1px solid var(--line); border-radius: 10px;
  padding: 1rem 1.25rem; margin-bottom: 1rem; }
header { border-top: 4px solid var(--tone); }
h1 { margin: .1rem 0; font-size: 1.7rem; line-height: 1.2; color: var(--tone); }
h2 { margin: 0 0 .6rem; font-size: .8rem; letter-spacing: .06em; text-transform: uppercase;
  color: var(--faint); }
h3, h4 { margin: .9rem 0 .3rem; font-size: 1rem; }
p, ul, ol { margin: .5rem 0; } ul, ol { padding-left: 1.3rem; }
a { color: var(--neutral); }
.faint, dt { color: var(--faint); }
.next { font-weight: 600; }
.task { white-space: pre-wrap; max-height: 14rem; overflow-y: auto; }
code, pre, .diff, .path, .count { font: 13px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:not(pre) > code { background: var(--code); border-radius: 4px; padding: .1em .3em; }
pre { background: var(--code); border: 1px solid var(--line); border-radius: 6px;
  padding: .6rem .8rem; margin: .5rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.command { user-select: all; }
.log { max-height: 26rem; overflow-y: auto; }
.tag { display: inline-block; border: 1px solid var(--tone); color: var(--tone); border-radius: 1em;
  padding: 0 .6em; font: 600 .8rem/1.5 system-ui, sans-serif; white-space: nowrap; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: .6rem 1.2rem; margin: 0 0 .5rem; }
dl div { min-width: 0; } dt { font-size: .8rem; } dd { margin: 0; }
summary { cursor: pointer; padding: .25rem 0; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); color: var(--faint); }
.files, .findings, .calls { list-style: none; padding: 0; }
.findings > li, .calls > li { margin: .4rem 0; }`;

const TABLES = `
table { border-collapse: collapse; }
th, td { text-align: left; vertical-align: top; }
.prose table { display: block; overflow-x: auto; }
.prose td, .prose th { border-bottom: 1px solid var(--line); padding: .25rem .8rem .25rem 0; }
.tests { width: 100%; margin-bottom: .6rem; }
.tests thead { color: var(--faint); font-size: .8rem; }
.tests thead, .tests tbody { border-bottom: 1px solid var(--line); }
.tests th, .tests .outcome { padding: .35rem .8rem .35rem 0; }
.tests tbody th { font-weight: 500; overflow-wrap: anywhere; width: 100%; }
.tests .outcome { color: var(--tone); font-weight: 600; white-space: nowrap; }
.tests summary { color: var(--faint); font-size: .85rem; padding-top: 0; }
.tests .log { max-height: 17rem; margin-top: 0; }`;

const DIFF = `
.count { color: var(--tone); }
.file { border: 1px solid var(--line); border-radius: 6px; margin: .6rem 0; }
.file > summary, .file > h3 { margin: 0; padding: .4rem .7rem; background: var(--code);
  border-radius: 6px; font-size: .9rem; font-weight: 400; }
.file > summary { position: sticky; top: 0; z-index: 1; }
.file > * > .path { font-weight: 600; }
.file > p { margin: .4rem .7rem; }
.diff { width: 100%; }
.diff td { padding: 0 .5rem; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.diff .number, .diff .sign { width: 1%; text-align: right; white-space: nowrap; color: var(--faint);
  user-select: none; }
.diff .sign { padding: 0; }
.added { background: var(--added); } .added mark { background: var(--added-word); }
.removed { background: var(--removed); } .removed mark { background: var(--removed-word); }
.meant { background: var(--meant); }
.remark { color: var(--faint); background: var(--code); }
mark { color: inherit; border-radius: 2px; }
.space, .tab { position: relative; }
.space::before, .tab::before { position: absolute; left: 0; content: "·"; }
.tab::before { content: "→"; }
.invisible { border: 1px solid var(--warning); color: var(--warning); border-radius: 3px;
  padding: 0 2px; font-size: 10px; white-space: nowrap; }
.finding { scroll-margin-top: 8rem; }
.diff .finding td { padding: .5rem .7rem; background: var(--meant); white-space: normal;
  font: 14px/1.5 system-ui, sans-serif; }`;

const PHONE = `
@media (max-width: 36rem) {
  main { padding: .6rem .5rem; } header, section { padding: .8rem; }
  dl { grid-template-columns: 1fr 1fr; }
  .tests .outcome { white-space: normal; }
  .file { margin-inline: -.5rem; }
  .diff, .log { font-size: 12px; } .diff td { padding: 0 .25rem; } }
`;

export const STYLES = COLOURS + TEXT + TABLES + DIFF + PHONE;
