import { json } from "@codemirror/lang-json";
import { python } from "@codemirror/lang-python";
import { sql } from "@codemirror/lang-sql";
import { xml } from "@codemirror/lang-xml";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { scala } from "@codemirror/legacy-modes/mode/clike";
import { properties } from "@codemirror/legacy-modes/mode/properties";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const BY_EXTENSION: [RegExp, () => Extension][] = [
  [/\.json$/i, json],
  [/\.py$/i, python],
  [/\.sql$/i, sql],
  [/\.xml$/i, xml],
  [/\.ya?ml$/i, yaml],
  [/\.(scala|sc)$/i, () => StreamLanguage.define(scala)],
  [/\.(properties|conf|ini|cfg|env)$/i, () => StreamLanguage.define(properties)],
  [/\.(sh|bash)$/i, () => StreamLanguage.define(shell)],
  [/\.toml$/i, () => StreamLanguage.define(toml)],
];

export function languageOf(fileName: string): Extension {
  return BY_EXTENSION.find(([pattern]) => pattern.test(fileName))?.[1]() ?? [];
}

/** Names the kinds of token. Their colours are in the theme. */
export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.tagName, tags.heading], class: "token-keyword" },
    { tag: [tags.string, tags.attributeValue, tags.quote], class: "token-string" },
    { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "token-literal" },
    { tag: [tags.propertyName, tags.attributeName, tags.definition(tags.variableName)], class: "token-name" },
    { tag: [tags.comment, tags.meta], class: "token-comment" },
  ]),
);
