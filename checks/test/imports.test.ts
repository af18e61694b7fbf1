// A file can be read and tested by itself only if nothing that it imports leads back to it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../scratch.js';

/** What each source file of a package imports from that package, types included. */
function importsIn(source) {
  const names = readdirSync(source, { recursive: true });
  const files = names.filter((name) => /(?<!\.test)\.ts$/.test(name));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(source, file), 'utf8'))
      .importedFiles.map(({ fileName }) => fileName)
      .filter((path) => path.startsWith('.'))
      .map((path) => join(source, dirname(file), path.replace(/\.js$/, '.ts')))
      .filter(existsSync)
      .map((path) => relative(source, path));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** The cycles that a depth-first search meets. There are none only if the graph has none. */
function cyclesIn(imports) {
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' > ')];
    if (visited.has(file)) return [];
    visited.add(file);
    return (imports.get(file) ?? []).flatMap((next) => visit(next, [...path, file]));
  }
  return [...imports.keys()].flatMap((file) => visit(file, []));
}

test.each(readdirSync(join(ROOT, 'packages')))('the imports of %s form no cycle', (name) => {
  const imports = importsIn(join(ROOT, 'packages', name, 'src'));
  expect([...imports.values()].flat()).not.toEqual([]);
  expect(cyclesIn(imports)).toEqual([]);
});

test('a cycle is found, and two ways to one file are not taken for one', () => {
  const graph = (edges) => new Map(Object.entries(edges));
  expect(cyclesIn(graph({ a: ['b'], b: ['c'], c: ['b'] }))).toEqual(['b > c > b']);
  expect(cyclesIn(graph({ a: ['b', 'c'], b: ['c'], c: [] }))).toEqual([]);
});
