// QR codes, which the server encodes.

/** @import { Part } from "./types.js" */
import { insist } from "./api.js";
import { h, svg } from "./dom.js";
import { report } from "./toast.js";

/** @param {string[]} texts @returns {Promise<SVGSVGElement[]>} */
export async function qrCodes(texts) {
  /** @type {{ codes: { size: number, path: string }[] }} */
  const { codes } = await insist("/qr", { body: { texts } });
  return codes.map(({ size, path }) =>
    svg(
      "svg",
      { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges", "aria-hidden": true },
      svg("rect", { width: size, height: size, fill: "#fff" }),
      svg("path", { d: path, fill: "#000" }),
    ),
  );
}

/** @param {string} label @returns {Part<string>} */
export function qrCode(label) {
  const element = h("div.qr", { role: "img", "aria-label": label });
  let wanted = "";
  return {
    element,
    render(text) {
      if (text === wanted) return;
      wanted = text;
      qrCodes([text]).then(
        (codes) => text === wanted && element.replaceChildren(...codes),
        (error) => {
          wanted = "";
          report(error);
        },
      );
    },
  };
}
