import { animateParts, colors, drawCircle, drawLine, drawOpenEyes, drawPaw, drawShape, eyes, mouth } from "./parts.ts";

const leftPawDown = drawPaw(27, 84, 20);
const rightPawDown = drawPaw(93, 84, -20);
const leftPawUp = drawPaw(21, 64, -40);
const rightPawUp = drawPaw(99, 64, 40);
const drawStatusIcon = (fill: string, pathData: string): string =>
  animateParts("bob", drawCircle(103, 20, 13, fill), drawLine(pathData, colors.ink, 3));

/** The SVG fragments that each pose draws over `body`. */
const poses = {
  idle: [
    eyes.asleep,
    mouth.smile,
    leftPawDown,
    rightPawDown,
    animateParts("bob", drawLine("M96 30h7l-7 8h7m3-24h10l-10 11h10", colors.violet)),
  ],
  thinking: [
    drawOpenEyes(2, -3),
    mouth.flat,
    leftPawDown,
    drawPaw(77, 80, -50),
    drawCircle(100, 40, 2.5, colors.paper),
    drawShape("M93 5h15a10 10 0 0 1 0 20H93a10 10 0 0 1 0-20z", colors.paper),
    animateParts("blink", drawLine("M93 15h.1m7.4 0h.1m7.4 0h.1", colors.ink, 4)),
  ],
  working: [
    drawOpenEyes(0, 3),
    animateParts("scribble", drawPaw(33, 86, -40), drawPaw(87, 86, 40)),
    drawShape("M38 75h44q3 0 3 3l-2 26H37l-2-26q0-3 3-3z", colors.violet),
    drawShape("M30 103h60v3q0 3-3 3H33q-3 0-3-3z", colors.paper),
    drawCircle(60, 89, 4, colors.cream),
    animateParts(
      "spin",
      drawLine("M104 9v24m-12-12h24m-20.5-8.5l17 17m0-17l-17 17", colors.sky, 5),
      `<circle cx="104" cy="21" r="6" fill="${colors.ink}" stroke="${colors.sky}" stroke-width="5"/>`,
    ),
  ],
  editing: [
    drawOpenEyes(3, 2),
    mouth.smile,
    leftPawDown,
    drawShape("M80 82h33l3 27H77z", colors.paper),
    drawLine("M85 96h22m-23 7h15", colors.violet),
    animateParts(
      "scribble",
      drawShape("M94 80l13-30 9 4-13 30-8 6z", colors.mint),
      drawShape("M107 50l2-4q2-3 6-1t3 5l-2 4z", colors.red),
      drawPaw(95, 73, 65),
    ),
  ],
  running: [
    drawOpenEyes(4, 0),
    `<g transform="translate(3)">${mouth.grin}</g>`,
    animateParts("blink", drawLine("M4 60h13M2 72h11M6 96h14", colors.violet, 3)),
    animateParts("scribble", drawPaw(24, 81, 65), drawPaw(98, 72, 55)),
    `<rect x="87" y="3" width="31" height="23" rx="5" fill="${colors.ink}" stroke="${colors.violet}"/>`,
    drawLine("M94 10l5 4.5-5 4.5m10 0h7", colors.mint),
  ],
  testing: [
    `<g fill="#e4f4ff"><circle cx="47" cy="61" r="9.5"/><circle cx="73" cy="61" r="9.5"/></g>`,
    drawLine("M57 60h6M27 59h10m46 0h10"),
    drawOpenEyes(2, 0),
    mouth.round,
    leftPawDown,
    drawShape("M100 58h10v12l8 17q1 5-4 5H96q-5 0-4-5l8-17z", colors.paper),
    drawShape("M96 79h18l4 8q1 5-4 5H96q-5 0-4-5z", colors.mint),
    drawPaw(89, 86, 70),
    animateParts("bob", drawCircle(103, 48, 3, colors.mint), drawCircle(110, 37, 4.5, colors.mint)),
  ],
  waiting: [
    drawOpenEyes(),
    drawLine("M42 52l8-2m28 2l-8-2"),
    mouth.round,
    drawPaw(42, 85, -60),
    drawPaw(78, 85, 60),
    drawStatusIcon(colors.sky, "M99 17q0-4 4-4t4 3.5q0 2-4 4.5v1m0 5v.1"),
  ],
  waving: [
    drawOpenEyes(),
    mouth.grin,
    leftPawDown,
    animateParts("wave", drawPaw(99, 60, 30)),
    drawLine("M108 45q5 4 5 11m-1-18q7 6 6 16", colors.violet),
  ],
  success: [eyes.happy, mouth.grin, leftPawUp, rightPawUp, drawStatusIcon(colors.mint, "M97 20l4 5 8-9")],
  error: [
    eyes.wincing,
    mouth.wobbly,
    drawPaw(29, 57, 25),
    drawPaw(91, 57, -25),
    drawShape("M13 34q6 8 4 11t-8 0q-2-3 4-11z", colors.sky),
    drawStatusIcon(colors.red, "M103 13v8m0 6v.1"),
  ],
  celebrating: [
    eyes.happy,
    mouth.grin,
    leftPawUp,
    rightPawUp,
    drawShape("M49 38l11-26 11 26q-11 4-22 0z", colors.violet),
    drawCircle(60, 10, 4, colors.mint),
    animateParts(
      "bob",
      drawLine("M12 20l4 5m88 14l6-3", colors.red, 4),
      drawLine("M98 12l-3 6M8 44l6 1", colors.mint, 4),
      drawLine("M32 8l2 6m78 6l3 4", colors.sky, 4),
    ),
  ],
};

export type Pose = keyof typeof poses;

export const poseNames = Object.keys(poses) as Pose[];

/** A record may contain a reaction that has no pose. */
export const isPose = (name: string): name is Pose => Object.hasOwn(poses, name);

export const drawPose = (pose: Pose): string => poses[pose].join("");
