// The OLED, drawn from the bytes that its driver put on the bus.

import { SCREEN_SIZE } from "../lib/constants.js";
import { html, useLayoutEffect, useRef } from "../lib/preact.js";

const [WIDTH, HEIGHT] = SCREEN_SIZE;
const LIT = [214, 238, 255, 255];

function paint(canvas, base64) {
  const bytes = atob(base64);
  const image = new ImageData(WIDTH, HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    if (bytes.charCodeAt(pixel >> 3) & (0x80 >> (pixel & 7))) image.data.set(LIT, pixel * 4);
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}

export function Screen({ bits, contrast }) {
  const canvas = useRef();
  useLayoutEffect(() => paint(canvas.current, bits), [bits]);
  // An OLED at its lowest contrast is dim, not dark.
  const opacity = 0.35 + 0.65 * Math.sqrt(contrast / 255);
  return html`
    <div class="screen" role="img" aria-label="The screen">
      <canvas ref=${canvas} width=${WIDTH} height=${HEIGHT} style=${{ opacity }}></canvas>
    </div>
  `;
}
