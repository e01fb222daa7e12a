// Stockfish behind a script that logs what it is sent and misbehaves on request.
// The test puts a line `const plan = {...};` above this text.
const { spawn } = require("node:child_process");
const { appendFileSync, existsSync, writeFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

const log = (line) => appendFileSync(`${__filename}.log`, `${line}\n`);
const say = (text) => process.stdout.write(`${text}\n`);
const keepAlive = () => setInterval(() => {}, 1000);

const FAULTS = {
  crash: () => process.exit(1),
  hang: keepAlive,
  babble: () => setInterval(() => say(`\u00ff\0 info score cp ${"x".repeat(50000)}`), 5),
  illegal: () => say("info depth 1 score cp 0 pv a1a1\nbestmove a1a1"),
  scoreless: () => say("bestmove e2e4"),
};

log(`pid ${process.pid} ${Math.ceil(Date.now() / 1000)}`);
const stockfish = spawn(plan.stockfish);
stockfish.on("exit", () => process.exit());
createInterface(stockfish.stdout).on("line", (line) => {
  if (plan.hides && line.includes(plan.hides)) return;
  say(line.startsWith("id name") ? `id name ${plan.name ?? "Stand-in 1.0"}` : line);
});

let position = "";
const input = createInterface(process.stdin);
input.on("close", () => stockfish.stdin.end());
input.on("line", (line) => {
  log(line);
  if (line.startsWith("position")) position = line;
  if (!line.startsWith("go")) return stockfish.stdin.write(`${line}\n`);

  const marker = `${__filename}.failed`;
  if (plan.fault && position.includes(plan.at ?? "") && !(plan.once && existsSync(marker))) {
    writeFileSync(marker, "");
    return FAULTS[plan.fault]();
  }
  const search = `${position} ${line}`;
  const scripted = plan.answers?.find(([pattern]) => new RegExp(pattern).test(search));
  if (!scripted) return stockfish.stdin.write(`${line}\n`);
  const [, score, move] = scripted;
  say(`info depth ${line.split(" ")[2]} score ${score} pv ${move}\nbestmove ${move}`);
});
