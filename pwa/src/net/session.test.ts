import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ANSWER_WITHIN_MS } from "./link";
import { type Arrival, Session } from "./session";

const TABLE = "BCDFG";
const SERVER_AHEAD = 1_000_000;
const play = (card) => ({ match: 1, turn: 3, move: ["play", card] });
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** The far end of one connection. It tells the time by itself; the test says everything else. */
class Wire {
  sent = [];
  closed = false;
  silent = false;
  constructor(readonly listener) {}
  send(text) {
    const message = JSON.parse(text);
    this.sent.push(message);
    const now = performance.now() + SERVER_AHEAD;
    if (!this.silent && ["clock", "ping"].includes(message.type))
      this.say({ type: "pong", id: message.id, received: now, sent: now });
  }
  close() {
    this.closed = true;
  }
  say(frame) {
    this.listener.received(JSON.stringify(frame));
  }
  all(type) {
    return this.sent.filter((message) => message.type === type);
  }
  last(type) {
    return this.all(type).at(-1);
  }
  done(type, version) {
    this.say({ type: "done", id: this.last(type).id, table: TABLE, version });
  }
  refuse(type, code) {
    this.say({ type: "refused", id: this.last(type).id, code, reason: code });
  }
  update(version, more = {}) {
    this.say({ type: "update", table: TABLE, version, seat: 0, seats: [{ name: "Ana" }], ...more });
  }
}

function open(arrival: Arrival = { type: "join", table: TABLE, name: "Ana" }) {
  const wires: Wire[] = [];
  const session = new Session(
    (listener) => {
      wires.push(new Wire(listener));
      queueMicrotask(listener.opened);
      return wires.at(-1);
    },
    "token",
    arrival,
  );
  return { session, wires };
}

async function seated() {
  const { session, wires } = open();
  await pass();
  wires[0].update(1);
  wires[0].done("join", 1);
  await pass();
  expect(session.status.value).toBe("live");
  return { session, wires, wire: wires[0] };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("taps count only once the view that the join promised has come", async () => {
  const { session, wires } = open();
  await pass();
  wires[0].update(4);
  wires[0].done("join", 5);
  await pass();
  expect(await session.move(play(7))).toMatchObject({ code: "no_connection" });
  wires[0].update(5);
  expect(session.status.value).toBe("live");
  expect(wires[0].all("move")).toEqual([]);
});

test("a page load takes the seat, and a reconnection only resumes it", async () => {
  const { wires, wire } = await seated();
  wire.listener.closed();
  await pass(200);
  expect(wire.last("join").resume).toBeUndefined();
  expect(wires[1].last("join")).toMatchObject({
    resume: true,
    answers: true,
    tab: wire.last("join").tab,
  });
});

test("an unanswered create is repeated with the same id and token", async () => {
  const { wires } = open({ type: "create", id: "once", game: "any", name: "Ana" });
  await pass(ANSWER_WITHIN_MS + 200);
  expect(wires.map((wire) => wire.last("create"))).toMatchObject(
    Array(2).fill({ id: "once", token: "token" }),
  );
});

test("a move is stamped by the server's clock and carries the unanswered ones", async () => {
  const { session, wire } = await seated();
  session.move(play(36), performance.now() - 8);
  const { id, at, earliest, latest } = wire.last("move");
  expect(at).toBe(performance.now() + SERVER_AHEAD - 8);
  session.move(play(37));
  expect(wire.last("move").unanswered).toEqual([{ ...play(36), id, at, earliest, latest }]);
  expect([earliest, latest]).toEqual([at, at + 9]);
  wire.done("move", 1);
  session.move(play(38));
  expect(wire.last("move").unanswered.map((tap) => tap.move[1])).toEqual([36]);
});

test("a game played against the clock gets a heartbeat at once, then as each pong asks", async () => {
  const { wire } = await seated();
  wire.silent = true;
  wire.update(2, { match: { number: 1, turn: 1, awaited: [0] } });
  expect(wire.all("ping")).toHaveLength(1);
  wire.update(3, { match: { number: 1, turn: 1 } });
  wire.update(4, { match: { number: 1, turn: 1 } });
  expect(wire.all("ping")).toHaveLength(2);

  const sent = performance.now() + SERVER_AHEAD;
  wire.say({ type: "pong", id: wire.last("ping").id, received: sent, sent, next: sent + 3000 });
  wire.silent = false;
  await pass(2999);
  expect(wire.all("ping")).toHaveLength(2);
  await pass(1);
  expect(wire.last("ping").due).toBe(sent + 3000);
  await pass(9999);
  expect(wire.all("ping")).toHaveLength(3);
  await pass(1);
  expect(wire.last("ping").due).toBeUndefined();
});

test("a move dies with its connection", async () => {
  const { session, wires, wire } = await seated();
  const lost = session.move(play(36));
  wire.listener.closed();
  expect(await lost).toMatchObject({ code: "no_connection" });
  await pass(200);
  wires[1].update(2);
  wires[1].done("join", 2);
  await pass();
  session.move(play(40));
  expect(wires[1].all("move")).toMatchObject([{ move: ["play", 40], unanswered: [] }]);
});

test("a move resolves when its update shows, and a lost update is asked for", async () => {
  const { session, wire } = await seated();
  const resolved = vi.fn();
  session.move(play(36)).then(resolved);
  wire.done("move", 2);
  await pass(1000);
  expect(resolved).not.toHaveBeenCalled();
  expect(wire.all("ping").map((ping) => ping.version)).toEqual([1, 1]);
  wire.update(2);
  await pass();
  expect(resolved).toHaveBeenCalled();
});

test("old updates, other tables' and frames that are not ours are ignored", async () => {
  const { session, wire } = await seated();
  wire.update(3);
  wire.update(2);
  wire.update(9, { table: "ZZZZZ" });
  for (const junk of ['{"message":"Internal server error"}', "null", "[", "7"])
    wire.listener.received(junk);
  expect([session.update.value.version, session.status.value]).toEqual([3, "live"]);
});

test("an unanswered heartbeat replaces the connection", async () => {
  const { session, wires, wire } = await seated();
  wire.silent = true;
  await pass(10_000 + ANSWER_WITHIN_MS + 200);
  expect([wire.closed, wires.length, session.status.value]).toEqual([true, 2, "reconnecting"]);
});

test("hiding is reported at once, and returning trusts only a new connection", async () => {
  const { session, wires, wire } = await seated();
  session.setHidden(true);
  expect(wire.last("ping").hidden).toBe(true);
  session.setHidden(false);
  expect([wire.closed, wires.length, session.status.value]).toEqual([true, 2, "reconnecting"]);
});

test("a phone shown as away while it is in front says otherwise", async () => {
  const { wire } = await seated();
  wire.update(2, { seats: [{ name: "Ana", away: true }] });
  expect(wire.last("ping")).toMatchObject({ version: 2, hidden: false });
});

test("a reflex goes out on receipt of the frame, once for each turn and move", async () => {
  const { session, wire } = await seated();
  session.reflex = (update) => update.match.moves[0];
  for (const [version, card] of [
    [2, 50],
    [3, 50],
    [4, 60],
  ])
    wire.update(version, { match: { number: 1, turn: 3, moves: [["seen", card]] } });
  expect(wire.all("move").map(({ move }) => move[1])).toEqual([50, 60]);
});

test("an unavailable server is asked twice more, with the same id", async () => {
  const { session, wire } = await seated();
  const answer = session.move(play(36));
  for (let tries = 0; tries < 3; tries++) {
    wire.refuse("move", "unavailable");
    await pass(400);
  }
  expect(await answer).toMatchObject({ code: "unavailable" });
  expect(wire.all("move")).toEqual(Array(3).fill(wire.last("move")));
});

test("a connection that the table has forgotten joins again", async () => {
  const { session, wire } = await seated();
  session.move(play(36));
  wire.refuse("move", "not_joined");
  await pass();
  expect([wire.last("join").resume, session.status.value]).toEqual([true, "reconnecting"]);
  wire.update(2);
  wire.done("join", 2);
  await pass();
  expect(session.status.value).toBe("live");
});

test("the first update after a join is shown, even from a table that has gone back", async () => {
  const { session, wires, wire } = await seated();
  wire.update(9);
  wire.listener.closed();
  await pass(200);
  wires[1].done("join", 4);
  await pass();
  expect([wires[1].last("ping").version, session.status.value]).toEqual([0, "reconnecting"]);
  wires[1].update(4);
  wires[1].update(3);
  expect([session.update.value.version, session.status.value]).toEqual([4, "live"]);
});

test.each(["replaced", "not_at_table", "no_table", "app_too_old"])(
  "%s ends the reconnecting",
  async (code) => {
    const { session, wires, wire } = await seated();
    wire.listener.closed();
    await pass(200);
    wires[1].refuse("join", code);
    await pass(60_000);
    session.reconnect();
    expect([session.stop.value.code, wires.length]).toEqual([code, 2]);
  },
);

test("a passing refusal does not cost a seated player the game", async () => {
  const { session, wires, wire } = await seated();
  wire.listener.closed();
  await pass(200);
  wires[1].refuse("join", "too_fast");
  await pass(1000);
  expect([session.stop.value, wires.length]).toEqual([null, 3]);
});

test("an overtaken update is not drawn, and its events are passed on once", async () => {
  const { session, wire } = await seated();
  const late = [];
  session.onOvertaken(({ match }) => late.push(...match.events));
  const told = (version, ...events) => wire.update(version, { match: { events } });
  told(4, "drawn");
  told(2, "second");
  told(2, "second");
  told(3);
  told(4, "drawn");
  told(5);
  told(5, "after a ping's copy");
  expect(late).toEqual(["second", "after a ping's copy"]);
  expect(session.update.value.version).toBe(5);
});

test.each([
  ["days", true],
  [undefined, false],
])("a page hidden for long at the pace %s hangs up: %s", async (pace, rests) => {
  const { session, wires, wire } = await seated();
  wire.update(2, { pace });
  session.setHidden(true);
  await pass(9 * 60_000);
  expect(wire.closed).toBe(false);
  await pass(60 * 60_000);
  expect([wire.closed, session.resting, wires.length]).toEqual([rests, rests, 1]);
  session.setHidden(false);
  await pass();
  expect([wires[1].last("join").resume, session.resting]).toEqual([true, false]);
});
