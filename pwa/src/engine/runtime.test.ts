import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Runtime } from "./runtime";

const TABLE = "BCDFG";
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A runtime whose engine only counts versions, over storage that can be made to fail. */
function rig(disk = {}) {
  const state = {
    disk,
    fails: "",
    log: [],
    troubles: [],
    crashes: [],
    wakeIn: undefined,
    slices: 0,
  };
  const runtime = new Runtime({
    engine({ event, saves }) {
      const message = event.text ? JSON.parse(event.text) : event;
      if (message.type === "crash") throw new Error("Broken");
      if (event.type === "not_deleted")
        return { posts: [["ana", '{"version": "refused"}']], wakes: {}, saves: {} };
      const version = (saves[TABLE]?.version ?? 0) + 1;
      state.log.push(message.thought ? `wake with ${message.thought}` : message.type);
      return {
        posts: [["ana", JSON.stringify({ type: "done", table: TABLE, version })]],
        wakes: state.wakeIn === undefined ? {} : { [TABLE]: Date.now() + state.wakeIn },
        saves: { [TABLE]: message.type === "leave" ? null : { version, stage: "playing" } },
      };
    },
    *think() {
      for (let slice = 1; slice <= state.slices; slice++) {
        state.log.push("think");
        yield slice;
      }
    },
    async changeSaves(code, change) {
      await new Promise((done) => setTimeout(done, 10));
      if (state.fails === "reading") throw new Error("Closed");
      const found = Object.entries(disk).filter(([key]) => !code || key === code);
      const changes = change(Object.fromEntries(found));
      if (state.fails === "writing") throw new DOMException("", "QuotaExceededError");
      for (const [key, save] of Object.entries(changes)) {
        if (save) disk[key] = save;
        else delete disk[key];
      }
    },
    post: (_, text) => state.log.push([JSON.parse(text).version, disk[TABLE]?.version]),
    troubled: (trouble) => state.troubles.push(trouble),
    crashed: (error) => state.crashes.push(error.message),
  });
  const send = (type) =>
    runtime.receive("ana", JSON.stringify({ type, table: type === "create" ? undefined : TABLE }));
  const ask = async (type) => {
    send(type);
    await pass(10);
    return state.log.at(-1);
  };
  return { state, runtime, send, ask };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a version is on disk before it is sent", async () => {
  const { ask } = rig();
  expect([await ask("create"), await ask("move")]).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test.each([
  ["reading", "unavailable"],
  ["writing", "full"],
])("when %s fails the game goes on, is told once, and catches up", async (fails, trouble) => {
  const { state, ask } = rig();
  await ask("create");
  state.fails = fails;
  await ask("move");
  expect(await ask("move")).toEqual([3, 1]);
  state.fails = "";
  expect(await ask("move")).toEqual([4, 4]);
  expect(state.troubles).toEqual([null, trouble, null]);
});

test("a table can be opened and played with no storage at all", async () => {
  const { state, ask } = rig();
  state.fails = "reading";
  await ask("create");
  expect(await ask("move")).toEqual([2, undefined]);
  await ask("create");
  expect(state.troubles).toEqual(["unavailable", "unavailable"]);
});

test("what this tab could not save never replaces another tab's later save", async () => {
  const { state, ask } = rig();
  state.fails = "writing";
  await ask("create");
  state.fails = "";
  state.disk[TABLE] = { version: 7 };
  expect(await ask("move")).toEqual([8, 8]);
});

test("a save deleted elsewhere does not come back from memory", async () => {
  const { state, ask } = rig();
  await ask("create");
  await ask("move");
  delete state.disk[TABLE];
  expect(await ask("move")).toEqual([1, 1]);
});

test.each(["reading", "writing"])(
  "when %s fails, a save is not said to be deleted",
  async (fails) => {
    const { state, ask } = rig();
    await ask("create");
    state.fails = fails;
    expect(await ask("leave")).toEqual(["refused", 1]);
    expect(await ask("move")).toEqual([2, 1]);
    state.fails = "";
    expect(await ask("leave")).toEqual([3, undefined]);
  },
);

test("a new table clears old finished ones, and never a game in play or another version's", async () => {
  const over = [1, 2, 3, 4].map((saved) => [`over${saved}`, { format: 1, stage: "over", saved }]);
  const old = { format: 1, stage: "playing", saved: 0 };
  const { state, ask } = rig({
    ...Object.fromEntries(over),
    old,
    foreign: { format: 2, stage: "over", saved: 0 },
  });
  await ask("create");
  expect(Object.keys(state.disk)).toEqual(["over2", "over3", "over4", "old", "foreign", TABLE]);
});

test("a person's message goes before a wake that was already waiting", async () => {
  const { state, send, ask } = rig();
  state.wakeIn = 2;
  await ask("create");
  state.wakeIn = undefined;
  send("ping");
  await pass(5);
  send("move");
  await pass(100);
  const handled = state.log.filter((entry) => typeof entry === "string");
  expect(handled).toEqual(["create", "ping", "move", "wake"]);
});

test("a move is handled between a bot's slices, and the wake brings the last thought", async () => {
  const { state, send, ask } = rig();
  Object.assign(state, { wakeIn: 2, slices: 3 });
  await ask("create");
  state.wakeIn = undefined;
  await pass(3);
  send("move");
  await pass(100);
  const handled = state.log.filter((entry) => typeof entry === "string");
  expect(handled).toEqual(["create", "think", "move", "think", "think", "wake with 3"]);
});

test("a table is not woken once this tab has left it", async () => {
  const { state, runtime, ask } = rig();
  state.wakeIn = 1000;
  await ask("create");
  runtime.closed("ana");
  await pass(5000);
  expect(state.log).toContain("closed");
  expect(state.log).not.toContain("wake");
});

test("an engine that throws is a crash, not a fault of storage", async () => {
  const { state, ask } = rig();
  await ask("crash");
  expect([state.crashes, state.troubles]).toEqual([["Broken"], []]);
});
