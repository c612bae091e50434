// SVG fragments in a 120 by 120 viewBox. Shapes inherit their stroke from the parent <svg>.

export const colors = {
  ink: "#2b2140",
  fur: "#ffb957",
  cream: "#fff1d6",
  blush: "#ff8a7a",
  violet: "#8f76ff",
  mint: "#4fd6a0",
  sky: "#7cc7ff",
  red: "#ff6b7d",
  paper: "#fff",
};

export const drawLine = (pathData: string, stroke = colors.ink, width = 2.5): string =>
  `<path d="${pathData}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
export const drawShape = (pathData: string, fill: string): string => `<path d="${pathData}" fill="${fill}"/>`;
export const drawCircle = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
const drawEllipse = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" stroke="none"/>`;

/** Wraps `parts` in a group whose class selects `animation` in pet.css. */
export const animateParts = (animation: "wave" | "bob" | "spin" | "blink" | "scribble", ...parts: string[]): string =>
  `<g class="${animation}">${parts.join("")}</g>`;

export const drawPaw = (x: number, y: number, degrees: number): string =>
  `<ellipse cx="${x}" cy="${y}" rx="6" ry="9.5" fill="${colors.fur}" transform="rotate(${degrees} ${x} ${y})"/>`;

export const shadow = `<ellipse cx="60" cy="110" rx="32" ry="4" fill="#120b26" opacity=".16" stroke="none"/>`;

export const body = [
  drawShape("M38 98q-3 10 7 10t9-9zm44 0q3 10-7 10t-9-9z", colors.fur),
  drawShape("M31 54q-6-18 0-29 14 1 22 14zm58 0q6-18 0-29-14 1-22 14z", colors.fur),
  `<path d="M34.5 44q-2-7-.5-13 6 2 10 7zm51 0q2-7 .5-13-6 2-10 7z" fill="${colors.blush}" stroke="none"/>`,
  drawShape("M60 35c22 0 35 15 35 37 0 20-12 30-35 30S25 92 25 72c0-22 13-37 35-37z", colors.fur),
  drawEllipse(60, 89, 17, 11, colors.cream),
  drawLine("M53 86q1-2 4-2h10m-9.5 0q0 6-2 10m8-10v8q0 2.5 3 2", "#5b3fd6", 2.2),
  drawEllipse(37, 70, 5, 3.2, colors.blush),
  drawEllipse(83, 70, 5, 3.2, colors.blush),
].join("");

/** Draws open eyes, offset by `dx` to the right and `dy` down. */
export const drawOpenEyes = (dx = 0, dy = 0): string =>
  [47, 73]
    .map(
      (x) =>
        drawEllipse(x + dx, 61 + dy, 3.8, 4.8, colors.ink) + drawEllipse(x + dx + 1, 59 + dy, 1.4, 1.4, colors.paper),
    )
    .join("");

export const eyes = {
  asleep: drawLine("M42 61q5 5 10 0m16 0q5 5 10 0"),
  happy: drawLine("M42 63q5-8 10 0m16 0q5-8 10 0"),
  wincing: drawLine("M43 57l8 4-8 4m34-8l-8 4 8 4"),
};

export const mouth = {
  smile: drawLine("M55 68q5 5 10 0"),
  grin: drawShape("M54 67h12q0 8-6 8t-6-8z", colors.red),
  flat: drawLine("M57 70h7"),
  round: drawEllipse(60, 71, 2.5, 3, colors.ink),
  wobbly: drawLine("M52 72q2-4 4 0t4 0 4 0 4-1"),
};
