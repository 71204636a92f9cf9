import { expect, test } from "vitest";
import { isSkillBoard, skillOverTime } from "./skill";

const game = (score: number, luck: number) => ({
  game_id: "",
  at: "",
  challenge_id: null,
  score,
  luck,
  mistakes: 0,
});

test("skill is the mean of the latest 20 scores without their luck, from the third on", () => {
  const skills = skillOverTime([game(40, -30), ...Array.from({ length: 20 }, () => game(150, 50))]);
  expect([...skills.slice(0, 3), ...skills.slice(19)]).toEqual([null, null, 90, 98.5, 100]);
});

test("a period of a table that is called skill is no board of skill", () => {
  expect(isSkillBoard({ id: "skill:english", table: "english" })).toBe(true);
  expect(isSkillBoard({ id: "skill:2030-06", table: "skill" })).toBe(false);
});
