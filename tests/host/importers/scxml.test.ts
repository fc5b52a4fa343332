import { expect, test } from "vitest";
import { importing, refusalOf } from "./importing.ts";

const chart = (body) => ({ "chart.txt": `<scxml xmlns="http://www.w3.org/2005/07/scxml">\n${body}\n</scxml>` });
const note = (digit) => `<assign location="n" expr="n * 10 + ${digit}"/>`;
const N = '<datamodel><data id="n" expr="0"/></datamodel>';
const sending = (...events) => events.map((send, index) => ({ tick: index + 1, send }));

test("data, if, In(), raise and a delayed send run as in SCXML", async () => {
  const { trace, errors, warnings } = await importing(
    chart(`<datamodel><data id="a" expr="2"/><data id="b" expr="a * 3"/><data id="mood"/><data id="gun">{"ammo": 1}</data></datamodel>
      <state id="idle">
        <onentry>
          <if cond="!gun.ammo"><raise event="wrong"/>
          <elseif cond="b === 6 &amp;&amp; In('idle')"/><if cond="a > 5"><raise event="wrong"/></if><raise event="go.now"/>
          <else/><raise event="wrong"/></if>
        </onentry>
        <transition event="wrong" target="lost"/>
        <transition event="go.*" target="set"><assign location="mood" expr="a ? 'keen' : 'dull'"/><send event="ring" delay="300ms"/></transition>
      </state>
      <state id="set"><transition event="ring wrong" target="lost"/></state>
      <final id="lost"/>`),
  );
  expect([...errors, ...warnings]).toEqual([]);
  expect(trace(4).map(({ states }) => states[0])).toEqual(["set", "set", "set", "lost"]);
  expect(trace(1)[0].variables).toEqual({ a: 2, b: 6, mood: "keen", "gun.ammo": 1 });
});

test("the actions of <initial> and <history> run only when their default is used", async () => {
  const { trace } = await importing(
    chart(`${N}<state id="out"><transition event="plain" target="p"/><transition event="deep" target="b"/><transition event="back" target="h"/></state>
      <state id="p"><onentry>${note(1)}</onentry><transition event="leave" target="out"/>
        <initial><transition target="a">${note(2)}</transition></initial>
        <history id="h"><transition target="b">${note(3)}</transition></history>
        <state id="a"/><state id="b"/>
      </state>`),
  );
  const digitsAfter = (...events) => trace(events.length + 1, sending(...events)).at(-1).variables.n;
  expect(digitsAfter("plain")).toBe(12);
  expect(digitsAfter("deep", "leave", "plain")).toBe(112);
  expect(digitsAfter("back", "leave", "back")).toBe(131);
});

test("an object is worked out whole before it is assigned", async () => {
  const { trace, errors, warnings } = await importing(
    chart(`<datamodel><data id="p" expr="{x: 1, y: 2}"/><data id="q" expr="[3, 4]"/></datamodel>
      <script>q = [q[1], q[0]]</script>
      <state id="a">
        <transition event="swap"><assign location="p" expr="{x: p.y, y: p.x}"/></transition>
        <transition event="step"><script>p.x = 5; p = {x: p.x + 1, y: p.x}</script></transition>
      </state>`),
  );
  expect([...errors, ...warnings]).toEqual([]);
  expect(trace(3, sending("swap", "step")).map(({ variables }) => variables)).toMatchObject([
    { "p.x": 1, "p.y": 2, "q.0": 4, "q.1": 3 },
    { "p.x": 2, "p.y": 1 },
    { "p.x": 6, "p.y": 5 },
  ]);
});

test("_event gives the name and the fields of the game's events", async () => {
  const { trace, errors, warnings } = await importing(
    chart(`<datamodel><data id="hp" expr="10"/><data id="last"/><data id="foe"/><data id="x"/></datamodel>
      <state id="well">
        <transition event="hit" cond="_event.data.amount > 3 &amp;&amp; _event.data.sender" target="hurt">
          <assign location="hp" expr="hp - _event.data.amount"/><assign location="foe" expr="_event.data.sender"/>
        </transition>
      </state>
      <state id="hurt"><onentry><script>last = _event.name; x = _event.data.place.x</script></onentry></state>`),
  );
  expect([...errors, ...warnings]).toEqual([]);
  const hit = (amount) => [{ event: "hit.hard", amount, sender: 2, place: [7, 8] }];
  const lines = trace(3, sending(hit(3), hit(4)));
  expect(lines.map(({ states }) => states[0])).toEqual(["well", "well", "hurt"]);
  expect(lines[2].variables).toEqual({ hp: 6, last: "hit.hard", foe: 2, x: 7 });
});

test("data of any name travels in the fields that are free", async () => {
  const { trace, errors, warnings, behaviour } = await importing(
    chart(`<datamodel><data id="n" expr="2"/><data id="said" expr="''"/></datamodel>
      <state id="a">
        <onentry>
          <send event="shot" namelist="n"><param name="crit" expr="n > 1"/><param name="by" expr="'Bo'"/><param name="damage" expr="5"/></send>
          <send event="heal"><content>30</content></send>
        </onentry>
        <transition event="shot" cond="_event.data.crit"><script>n = _event.data.damage * _event.data.n; said = _event.data.by</script></transition>
        <transition event="heal"><assign location="n" expr="n + _event.data"/></transition>
      </state>`),
  );
  expect([...errors, ...warnings]).toEqual([]);
  expect(trace(2)[1].variables).toEqual({ n: 40, said: "Bo" });
  expect(behaviour.note).toContain("_event.data.by is event.text.");
});

test("what an event cannot hold has a warning with its line", async () => {
  const { warnings, errors } = await importing(
    chart(`${N}<state id="a"><transition event="talk" cond="_event.data.text == 'hi'"/>
      <transition event="talk" cond="_event.data.mood == 'sad'"/>
      <transition event="hit" cond="_event.data.damage > 1"/>
      <transition event="hit" cond="_event.origintype == 'x'"/></state>`),
  );
  expect(errors).toEqual([]);
  expect(warnings.toSorted()).toEqual([
    expect.stringMatching(/^3: .*no field .* _event.data.mood/),
    "4: Your game must send _event.data.damage as the event's amount.",
    expect.stringMatching(/^5: .*only the name/),
  ]);
});

test("<cancel> drops the event of its <send>", async () => {
  const { trace, errors, warnings } = await importing(
    chart(`<state id="a"><onentry><send id="fuse" event="boom" delay="300ms"/></onentry>
      <transition event="snip"><cancel sendid="fuse"/></transition><transition event="boom" target="b"/></state><state id="b"/>`),
  );
  expect([...errors, ...warnings]).toEqual([]);
  expect([trace(6)[5].states, trace(6, sending("snip"))[5].states]).toEqual([["b"], ["a"]]);
});

test("code is never run, and each thing that is left out has a warning with its line", async () => {
  const { warnings, errors, trace } = await importing(
    chart(`<script>globalThis.wasRun = (() => true)()</script>
      <state id="a"><invoke src="other.scxml"/>
        <transition cond="process.exit(1)" target="b"/>
        <onentry><foreach array="list" item="each"/></onentry>
      </state><state id="b"/>`),
  );
  expect(globalThis.wasRun).toBeUndefined();
  expect(errors).toEqual([]);
  expect(warnings.map((warning) => Number.parseInt(warning, 10))).toEqual([2, 3, 4, 5]);
  expect(trace(1)[0].states).toEqual(["a"]);
});

test("a broken chart is refused at its line", async () => {
  expect(await refusalOf(chart('<state id="idle">\n<transition target="idel"/></state>'))).toMatch(
    /^3: There is no state "idel"/,
  );
  expect(await refusalOf(chart('<state id="a"/>\n<state id="a"/>'))).toMatch(/^3: The id "a" is taken/);
});
