// Each page in a state that is worth looking at.

import { HISTORY, type } from "./harness.js";

const FINAL = "stacks=12,8,25,10,6,15,9,11,14&bb_ante=1&payouts=30,20,14,10,8,6,5,4,3";
const COUNTED = ",Aggro,Control,Combo\nAggro,,62-38-0,30-41-2\nControl,,,18-11-0\nCombo,,,";
const seen = (text) => (page) => page.getByText(text).first().waitFor({ timeout: 90_000 });

async function decide(page) {
  await page.getByRole("button", { name: /All-in|Play it out/ }).click();
  await seen(/Next (hand|question)/)(page);
}

export const PAGES = {
  raises: ["poker/tree?stacks=20,16,25,20&bb_ante=1&spot=FR2F", seen("✓ Certified")],
  solve: [`poker?${FINAL}&spot=FFFFF`, seen("✓ Certified")],
  future: ["poker?stacks=2.5,12,9,6&payouts=50,30,20&future=1", seen("What the later hands change")],
  ev: ["poker?stacks=10,10,10&ev=1&power=1", seen("✓ Certified")],
  review: ["poker/review", (page) => type(page, "Or paste them", HISTORY).then(() => seen("Mistakes")(page))],
  compare: ["poker/compare?stacks=15,4,9", seen("All-in to fold")],
  deal: ["poker/deal", seen("3 players share")],
  train: ["poker/train?seed=1", decide],
  play: ["poker/play?seed=2&bots=tight,loose,maniac&seats=9", decide],
  design: ["janken?game=malaysian", seen("So that no sign")],
  chart: ["janken?game=gunjin", seen("For all signs")],
  counted: [`janken?game=${encodeURIComponent(COUNTED)}&against=2,1,1`, seen("A change is advised")],
  pairs: ["janken?game=0 3; 1 2&as=symmetric", seen("3 equilibria")],
  patch: [
    `janken/compare?old=${encodeURIComponent(COUNTED)}&new=${encodeURIComponent(COUNTED.replace("62-38", "20-80"))}`,
    seen("What changed"),
  ],
  predictor: [
    "janken/play?seed=1",
    async (page) => {
      await page.getByRole("button", { name: "rock" }).waitFor();
      for (const key of "123123112312312323123123") await page.keyboard.press(key);
      await seen("24: ")(page);
    },
  ],
  crowd: ["janken/crowd", seen("One of 20")],
  market: ["market", seen("Formulas")],
  letters: ["market?structure=1>2&symbolic=1", seen("This holds where")],
  sweep: ["market/sweep", seen("2 deterred")],
  contrast: ["market/compare", seen("subgame-perfect")],
  sheet: ["market/sheet", seen("Row 17")],
  census: ["market/census", seen("Who earns more")],
  browse: ["market/browse", seen("31 of 31")],
};
