/** Of the web app's rules for a whole page, those that bear on a board and its buttons. */
const USED = /^(\*|:root$|\[data-colour|button|svg|:focus-visible|\.unseen|\.button\b)/;

/** A PostCSS plugin. */
export const usedRulesOnly = {
  postcssPlugin: 'used-rules-only',
  Rule(rule) {
    const isOfApp = /web[\\/]src[\\/]styles/.test(rule.source.input.file);
    if (isOfApp && rule.parent.name !== 'keyframes' && !USED.test(rule.selector)) rule.remove();
  },
};

const withoutUnusedTokens = (css, script) =>
  css.replace(/(?<=[{;])(--[\w-]+):[^;}]*;?/g, (declaration, name) =>
    new RegExp(`var\\(${name}[,)]`).test(css + script) ? declaration : '',
  );

/**
 * The web app's styles are written for a page of their own. In a shadow root nothing is `:root`, and
 * a `rem` would follow whatever font size the page around it has.
 */
const forShadowRoot = (css) =>
  css.replaceAll(':root', '.root').replace(/(\d*\.?\d+)rem\b/g, (_, rem) => `${rem * 16}px`);

/** Moves the bundle's style sheet into its script, as the value of `BUNDLED_STYLES`. */
export const inlineStyles = {
  name: 'inline-styles',
  enforce: 'post',
  generateBundle(_, files) {
    const [script, sheet] = [files['index.js'], files['index.css']];
    const css = withoutUnusedTokens(String(sheet.source), script.code);
    const text = JSON.stringify(forShadowRoot(css));
    script.code = script.code.replace('BUNDLED_STYLES', () => text);
    delete files['index.css'];
  },
};
