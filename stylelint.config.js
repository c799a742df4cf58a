/** Holds the stylesheets to the browsers in package.json. The two plugins have different data, and each finds what the other misses. */
export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [
            // Comforts: a browser that lacks one shows the same page, and it works the same.
            "at-rules.media.forced-colors",
            "properties.forced-color-adjust",
            "properties.-webkit-touch-callout",
            "properties.overscroll-behavior",
            "properties.resize",
            "properties.scrollbar-gutter",
            // It is used in grids, where it is old. The plugin cannot tell those from flex boxes.
            "properties.align-content.flex_context.start_end",
          ],
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      // The same comforts; and Safari on a Mac has no touch screen.
      { ignorePartialSupport: true, ignore: ["css-overscroll-behavior", "css-resize", "css-touch-action"] },
    ],
  },
};
