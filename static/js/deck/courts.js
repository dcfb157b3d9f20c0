// The jack, queen and king: each is the upper half of a figure, repeated upside down.

import { FRAME } from "./marks.js";
import {
  INK,
  box,
  circle,
  doubleEnded,
  line,
  lozenge,
  mirrored,
  place,
  polar,
  repeat,
  shape,
} from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {(robe: string, trim: string) => Shape[]} Figure */

const { paper, black, red, gold, straw, navy, teal, skin } = INK;

/** @type {Record<string, [robe: string, trim: string]>} */
const LIVERY = { S: [navy, red], H: [red, navy], D: [red, teal], C: [teal, navy] };

/** @type {(d: string, fill: string) => Shape} */
const outlined = (d, fill) => shape(d, fill, black, 2.2);

/** @type {(d: string, fill: string) => Shape} */
const paired = (d, fill) => outlined(mirrored(d), fill);

/** @type {(y: number, radius: number, count: number, spread: number) => string} */
const rays = (y, radius, count, spread) =>
  repeat(count, (i) => `M0,${y}L${polar(0, y, radius, spread * (i / (count - 1) - 0.5))}`);

/** @type {(y: number) => Shape[]} */
const eyes = (y) =>
  place(
    [
      shape(mirrored("M9,0Q19,-9 31,0Q19,6 9,0"), paper, black, 1.8),
      shape(circle(19.5, -1.2, 3.8) + circle(-19.5, -1.2, 3.8), black),
    ],
    0,
    y,
  );

/** @type {Figure} */
const king = (robe, trim) => [
  shape("M-92,-90V-200H-80V-240H-66V-294H66V-240H80V-200H92V-90Z", straw),
  paired("M0,-116L66,-116L138,-88L166,-40L166,0L0,0", robe),
  line(mirrored(repeat(4, (i) => `M${106 + i * 13},${-92 + i * 9}L${74 + i * 22},0`)), gold, 3),
  paired("M0,-110L50,-110L30,0L0,0", trim),
  line(
    repeat(3, (i) => `M-40,${-88 + i * 15}L0,${-58 + i * 15}L40,${-88 + i * 15}`),
    gold,
    4,
  ),
  paired("M44,-126L98,-110L62,0L26,0Z", paper),
  shape(mirrored(repeat(4, (i) => lozenge(68 - i * 7, -98 + i * 24, 4.5, 9))), black),
  paired("M36,-214L54,-214L66,-136Q66,-118 48,-120L36,-124Z", paper),
  line(mirrored("M47,-208L52,-134M52,-200L59,-134"), black, 1.4),
  paired("M0,-214L41,-214L41,-150L0,-120", skin),
  paired("M0,-150L22,-152L41,-172L43,-126L0,-72", paper),
  line(
    mirrored("M0,-126L0,-82M9,-128L9,-92M18,-132L18,-103M27,-134L27,-114M35,-140L35,-124"),
    black,
    1.4,
  ),
  shape("M-11,-143H11Q0,-129 -11,-143Z", red),
  paired("M0,-157Q20,-162 35,-137Q14,-139 0,-148", gold),
  ...eyes(-185),
  line(mirrored("M7,-195L22,-200L35,-195"), black, 3.6),
  line(mirrored("M5,-190L8,-165L0,-160"), black, 1.8),
  paired("M0,-222L50,-222L66,-274L40,-250L31,-278L16,-252L0,-286", gold),
  paired("M0,-226L52,-226L50,-208L0,-208", trim),
  shape(
    repeat(5, (i) => circle(i * 19 - 38, -217, 3.8)),
    straw,
  ),
  shape(lozenge(0, -246, 7, 13) + mirrored(lozenge(30, -241, 4, 8)), robe),
  ...place(
    [
      outlined("M0,-196L11,-174V0H-11V-174Z", paper),
      line("M0,-170V0", black, 1.4),
      outlined("M-30,-8L-20,0H20L30,-8V10H6V52H-6V10H-30Z" + circle(0, 58, 8), gold),
      outlined("M-14,15H10Q16,15 16,22V38Q16,45 10,45H-14Q-22,30 -14,15Z", skin),
      line("M0,23H16M0,30H16M0,37H16", black, 1.4),
    ],
    126,
    -84,
  ),
];

/** @type {Figure} */
const queen = (robe, trim) => [
  shape(circle(0, -178, 104), straw),
  line(rays(-178, 104, 25, 288), gold, 1.6),
  line(circle(0, -178, 104), gold, 3),
  paired("M0,-104L40,-108Q116,-100 132,-62L156,0L0,0", robe),
  line(
    mirrored(
      repeat(4, (i) => `M${62 + i * 16},${-98 + i * i * 2.4}Q${84 + i * 16},-50 ${50 + i * 29},0`),
    ),
    gold,
    2.6,
  ),
  paired("M0,-232Q58,-232 58,-176L64,-132Q40,-118 0,-130", black),
  paired("M0,-140L15,-140Q13,-110 48,-104L0,-40", skin),
  paired("M48,-104L72,-124L78,-92L22,0L0,0L0,-40Z", trim),
  line(mirrored("M66,-104L64,-86L8,-14"), gold, 3),
  shape(
    repeat(9, (i) => circle((i - 4) * 6.4, -88 - (i - 4) ** 2 * 1.25, 3.4)),
    paper,
    black,
    1.2,
  ),
  outlined(lozenge(0, -72, 6, 11), gold),
  paired("M0,-216L37,-210Q44,-170 28,-146Q12,-126 0,-126", skin),
  shape(mirrored("M0,-212Q16,-190 44,-186L46,-222L0,-226"), black),
  shape(circle(24, -158, 7.5) + circle(-24, -158, 7.5), "#efb2a0"),
  ...eyes(-177),
  line(mirrored("M9,-177Q19,-186 31,-177L35,-181"), black, 2.6),
  line(mirrored("M8,-187Q18,-194 30,-189M5,-159L0,-156"), black, 1.5),
  shape(mirrored("M0,-146L4,-149L12,-144Q6,-136 0,-136"), red),
  shape(mirrored(lozenge(47, -142, 5, 14)), gold),
  ...[-56, 56, -28, 28, 0].flatMap((degrees) =>
    place(
      [
        outlined("M0,0L-15,-52Q-12,-68 0,-80Q12,-68 15,-52Z", gold),
        shape(lozenge(0, -54, 5, 11), robe),
      ],
      0,
      -208,
      1 - Math.abs(degrees) / 420,
      degrees,
    ).map((petal) => ({ ...petal, at: petal.at.translate(0, -4) })),
  ),
  paired("M0,-234Q32,-232 54,-206L50,-196Q28,-218 0,-219", paper),
  outlined(circle(0, -226, 9), trim),
  ...place(
    [
      line("M0,0Q6,50 -10,110", black, 3),
      outlined("M2,46Q8,18 30,14Q28,40 2,46Z", teal),
      outlined("M0,4Q-32,-4 -28,-38Q-4,-28 0,4Q4,-28 28,-38Q32,-4 0,4Z", gold),
      outlined("M0,4Q-24,-24 0,-54Q24,-24 0,4Z", red),
      outlined("M-20,84Q-14,66 2,66Q14,68 11,80L6,94Q-10,102 -20,84Z", skin),
      line("M-2,75L11,77M-4,83L9,86", black, 1.4),
    ],
    128,
    -128,
  ),
];

/** @type {Figure} */
const jack = (robe, trim) => [
  shape(lozenge(0, -160, 112, 132), straw),
  line(lozenge(0, -160, 101, 119), gold, 1.6),
  paired("M0,-108L52,-108L128,-88L150,0L0,0", trim),
  line(mirrored(repeat(4, (i) => `M84,${-90 + i * 21}L${129 + i * 5},${-76 + i * 21}`)), gold, 5),
  paired("M0,-108L52,-108L84,-98L72,0L0,0", robe),
  shape(mirrored(repeat(6, (i) => lozenge(22 + (i % 2) * 32, -70 + (i >> 1) * 28, 9, 14))), gold),
  line("M0,-100V0", gold, 3),
  outlined("M-14,-150H26V-104H-16Z", skin),
  outlined(
    "M-38,-214L-41,-190L-39,-183L-54,-161L-42,-156L-44,-149L-39,-145L-42,-140Q-38,-136 -39,-130Q-36,-120 -20,-124Q14,-130 30,-170V-214Z",
    skin,
  ),
  outlined("M-10,-214Q-12,-186 4,-176Q0,-150 10,-134Q40,-120 62,-138Q50,-160 52,-214Z", gold),
  line(
    "M6,-206Q6,-188 16,-178Q12,-152 21,-136M20,-206Q30,-176 27,-160Q27,-144 35,-134M36,-206Q38,-160 48,-137",
    black,
    1.4,
  ),
  shape("M-33,-181Q-24,-190 -12,-182Q-23,-176 -33,-181Z", paper, black, 1.8),
  shape(circle(-26, -182.5, 3.7), black),
  line("M-36,-193Q-24,-199 -10,-193", black, 3),
  line("M-41,-145L-29,-146", red, 3.4),
  shape(circle(-17, -160, 8), "#efb2a0"),
  outlined("M6,-232Q24,-296 100,-280Q84,-274 88,-262Q70,-262 70,-248Q52,-250 48,-234Z", paper),
  line("M14,-236Q40,-274 88,-277", black, 1.4),
  outlined("M-44,-218Q-72,-240 -40,-256Q10,-268 44,-240Q70,-226 56,-208Z", robe),
  outlined("M-46,-222L56,-214V-199L-44,-206Z", trim),
  outlined(circle(20, -222, 12), gold),
  shape(lozenge(20, -222, 4, 7), black),
  paired("M0,-110L30,-122L58,-108L30,-84L0,-100", paper),
  ...place(
    [
      outlined("M-4,-150H4V84H-4Z", gold),
      outlined(
        "M0,-200L10,-164L0,-146L-10,-164ZM4,-136L26,-152Q38,-122 26,-92L4,-108ZM-4,-132L-24,-122L-4,-112Z",
        paper,
      ),
      outlined("M-12,15H8Q14,15 14,22V38Q14,45 8,45H-12Q-20,30 -12,15Z", skin),
      line("M0,23H14M0,30H14M0,37H14", black, 1.4),
    ],
    124,
    -84,
  ),
];

/** @type {Record<string, Figure>} */
export const COURTS = { J: jack, Q: queen, K: king };

/** @type {(figure: Figure, suit: string, pip: Shape[]) => Shape[]} */
export function court(figure, suit, pip) {
  const [robe, trim] = LIVERY[suit] ?? [navy, red];
  return [
    ...doubleEnded([...figure(robe, trim), ...place(pip, -126, -250, 0.58)]),
    shape("M-166,-9H166V9H-166Z", black),
    shape(mirrored(repeat(7, (i) => lozenge(44 + i * 18.5, 0, 7, 5))), gold),
    outlined(circle(0, 0, 27), gold),
    line(rays(0, 27, 17, 360), black, 1.2),
    outlined(circle(0, 0, 11), trim),
    line(box(...FRAME, 4), black, 5),
  ];
}
