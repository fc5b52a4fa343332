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
