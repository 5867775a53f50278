// Panels of which one is on show at a time. All stay alive, so each keeps its place.

/** @import { Child, Part } from "./types.js" */
import { button, h, set } from "./dom.js";

/**
 * Only the panel on show is rendered. `nav` has the buttons, and `element` the panels.
 * @template Data
 * @param {string} label
 * @param {[Child | Child[], Part<Data>][]} panels each with the label of its button
 * @returns {Part<Data> & { nav: HTMLElement }}
 */
export function tabs(label, panels) {
  let [[, current]] = panels;
  /** @type {Data | undefined} */
  let latest;
  const buttons = panels.map(([label, panel]) =>
    button(label, () => render(latest, panel), "quiet"),
  );

  /** @param {Data} [data] */
  function render(data, chosen = current) {
    [latest, current] = [data, chosen];
    panels.forEach(([, panel], index) => {
      set(buttons[index], { "aria-current": panel === current });
      set(panel.element, { hidden: panel !== current || !data });
    });
    if (data) current.render(data);
  }

  render();
  return {
    nav: h("nav.tabs", { "aria-label": label }, ...buttons),
    element: h("div.panels", ...panels.map(([, { element }]) => element)),
    render,
  };
}
