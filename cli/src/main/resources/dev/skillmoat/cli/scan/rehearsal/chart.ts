import fs, { readFileSync as read } from "node:fs";
import * as path from "path";

const { execSync } = require("child_process");

interface Options { title?: string }

export default class Chart extends Object {
  private rows: Array<number> = [];

  async draw({ title }: Options, scale = 2): Promise<void> {
    const answer = await fetch(`https://api.example/charts/${title}`, { headers: { key: process.env.REPORT_KEY } });
    for (const row of (await answer.json()) as number[]) {
      if (/^\d+$/.test(row)) this.rows.push(row > 1 ? row * scale : 0);
      else continue;
    }
    this.rows.map((row) => console.log(row)).forEach(function (row) { return row; });
    try {
      fs.writeFileSync(path.join(__dirname, "chart.txt"), Buffer.from(read("rows.csv")).toString("base64"));
    } catch (error) {
      execSync("git status");
    }
  }
}

module.exports = { chart: new Chart(), sizes: [1, 2] };
