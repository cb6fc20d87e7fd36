import { expect, test } from "vitest";
import { blankCampaign, blankScene } from "../../campaign/blank.ts";
import { nameOfFile } from "../../campaign/file-names.ts";
import { addTo, setBackdrop } from "./changes.ts";
import { clingTo, cutDoorway, isRubbed } from "./scene/walls.ts";

const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

test.each([
  ["Mill [30x20].jpg", 140],
  ["mill_20×30_night.PNG", 140],
  ["Мельница 60 х 40.webp", 70],
  ["mill 4200x2800 30X20.jpg", 140],
  ["mill 420x280.jpg", 175],
  ["mill 30x30.jpg", 175],
  ["mill.jpg", 175],
])("a picture of 4200 by 2800 called %s has cells of %i", (file, cell) => {
  const campaign = blankCampaign("");
  addTo(campaign, "scenes", { id: "a", name: nameOfFile(file), picture: "b", size: { width: 4200, height: 2800 } });
  expect(campaign.scenes[0].grid.cell).toBe(cell);
});

test.each(["old_mill.png", "old mill.DD2VTT", "old mill.uvtt.txt"])("%s makes a scene called old mill", (file) => {
  expect(nameOfFile(file)).toBe("old mill");
});

test("a sharper copy of a picture moves nothing on the map", () => {
  const scene = { ...blankScene("a", "", { width: 1200, height: 800 }), walls: [points("0,0 50,0")] };
  const before = structuredClone(scene);
  setBackdrop(scene, { id: "sharp", name: "mill 30x20.png" }, { width: 4800, height: 3200 });
  expect(scene).toEqual({ ...before, picture: "sharp" });
});

test("a door drawn along a wall cuts it, and spares the wall that it only meets", () => {
  const walls = [points("0,0 100,0"), points("40,0 40,50")];
  expect(cutDoorway(walls, points("60,0 40,0"), 1)).toEqual([points("0,0 40,0"), points("60,0 100,0"), walls[1]]);
});

test("a new wall clings to a near corner, then to a near wall", () => {
  const clung = points("96,3 50,3 50,30").map((at) => clingTo([points("0,0 100,0")], [], at, 10));
  expect(clung).toEqual(points("100,0 50,0 50,30"));
});

test("the eraser takes a wall that it crosses between two of its points", () => {
  expect(isRubbed(points("0,0 100,0"), points("50,-40 50,40"), 5)).toBe(true);
  expect(isRubbed(points("0,0 100,0"), points("110,-40 110,40"), 5)).toBe(false);
});
