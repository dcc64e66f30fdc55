// Small pieces that several parts of the page use.
import { reveal } from "../invisible.ts";
import { markup, type Markup } from "../markup.ts";
import type { Tone } from "../tone.ts";

/** A part of the page that may have nothing to show. */
export type Maybe = Markup | false | "" | undefined;

export function section(id: string, title: string, body: Maybe): Maybe {
  return body && markup`<section id="${id}"><h2>${title}</h2>${body}</section>\n`;
}

export function list(items: readonly (string | Markup)[]): Maybe {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}`)}</ul>`;
}

export function tag(tone: Tone, label: string): Markup {
  return markup`<span class="tag ${tone}">${label}</span>`;
}

export function fold(summary: Markup | string, body: Markup, isOpen: boolean): Markup {
  return markup`<details${isOpen && " open"}><summary>${summary}</summary>${body}</details>`;
}

export function aside(text: string): Markup {
  return markup`<p class="faint">${text}</p>`;
}

/** Code or a file's name, with every misleading character named. */
export function revealed(text: string): Markup {
  const pieces = reveal(text).map((piece) =>
    typeof piece === "string" ? piece : markup`<span class="invisible">${piece.name}</span>`,
  );
  return markup`${pieces}`;
}
