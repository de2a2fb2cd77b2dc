import { expect, test } from 'vitest';
import { testFinder } from '@/lib/register/find-test';
import { readReport } from '@/lib/register/junit';

const REPORTS = {
  vitest: `<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests"><testsuite name="tests/door.test.ts">
  <testcase classname="tests/door.test.ts" name="a door &gt; locks at night"></testcase>
  <testcase classname="tests/door.test.ts" name="a door &gt; opens for 1"></testcase>
  <testcase classname="tests/door.test.ts" name="a door &gt; opens for 2"><skipped/></testcase>
</testsuite><testsuite name="tests/gate.test.ts">
  <testcase classname="tests/gate.test.ts" name="a gate &gt; locks at night"><failure message="no">\x1b[31mno</failure></testcase>
</testsuite></testsuites>`,
  jest: `<testsuites name="jest tests"><testsuite name="a door">
  <testcase classname="a door at night locks" name="a door at night locks"></testcase>
  <testcase classname="a door opens" name="a door opens"><skipped/></testcase>
</testsuite><testsuite name="undefined"><testcase classname=" rings" name=" rings"/></testsuite></testsuites>`,
  pytest: `<testsuites name="pytest tests"><testsuite name="pytest">
  <testcase classname="tests.test_gate" name="test_sizes[1]" /><testcase classname="tests.test_gate" name="test_sizes[2]"><failure message="assert 2 == 1"/></testcase>
  <testcase classname="tests.test_gate" name="test_known"><skipped type="pytest.xfail" message="" /></testcase>
  <testcase classname="tests.test_gate" name="test_setup"><error message="fixture"/></testcase>
  <testcase classname="tests.test_gate.TestDoor" name="test_locks" /></testsuite></testsuites>`,
  go: `<testsuites><testsuite name="example.com/hall/door">
  <testcase name="TestLocks" classname="example.com/hall/door"><system-out><![CDATA[<failure>]]></system-out></testcase>
  <testcase name="TestLocks/&#34;at_night&#34;" classname="example.com/hall/door"></testcase>
</testsuite></testsuites>`,
  maven: `<testsuite name="org.hall.DoorTest"><properties><property name="a" value="b"/></properties>
  <testcase name="locks" classname="org.hall.DoorTest"/>
  <testcase name="opens(int)[1]" classname="org.hall.DoorTest$AtNoon"/>
  <testcase name="rings" classname="org.hall.DoorTest"><flakyFailure message="no"/></testcase></testsuite>`,
  node: `<testsuites><testcase name="refuses a &amp;quot;guest&amp;quot; &amp; &lt;friend>" classname="test"/>
  <testsuite name="door"><testsuite name="at night">
    <testcase name="locks" classname="test" file="/ci/hall/test/door.test.mjs"/></testsuite>
    <testcase name="later" classname="test"><skipped type="todo" message="true"/></testcase>
  </testsuite><!-- tests 3 --></testsuites>`,
  gtest: `<testsuites><testsuite name="Door"><testcase name="Locks" status="notrun" classname="Door"/></testsuite></testsuites>`,
};

test.each([
  ['vitest', 'tests/door.test.ts > locks at night', 'passed'],
  ['vitest', 'a door > locks at night', 'passed'],
  ['vitest', 'tests/gate.test.ts > a gate > locks at night', 'failed'],
  ['vitest', 'locks at night', 'failed'],
  ['vitest', 'tests/hatch.test.ts > locks at night', 'absent'],
  ['vitest', 'at night', 'absent'],
  ['vitest', 'opens for 1', 'passed'],
  ['vitest', 'opens for *', 'skipped'],
  ['jest', 'src/door.test.js > a door > at night > locks', 'passed'],
  ['jest', 'at night locks', 'passed'],
  ['jest', 'opens', 'skipped'],
  ['jest', 'rings', 'passed'],
  ['pytest', 'tests/test_gate.py::TestDoor::test_locks', 'passed'],
  ['pytest', 'tests/test_hatch.py::test_locks', 'absent'],
  ['pytest', 'other/test_gate.py::test_locks', 'absent'],
  ['pytest', 'test_sizes[1]', 'passed'],
  ['pytest', 'test_sizes', 'failed'],
  ['pytest', 'test_known', 'skipped'],
  ['pytest', 'test_setup', 'failed'],
  ['go', 'door/door_test.go > TestLocks', 'passed'],
  ['go', 'gate/gate_test.go > TestLocks', 'absent'],
  ['go', 'door.TestLocks', 'passed'],
  ['go', 'TestLocks/"at_night"', 'passed'],
  ['maven', 'DoorTest#locks', 'passed'],
  ['maven', 'org.hall.DoorTest.locks', 'passed'],
  ['maven', 'src/test/java/org/hall/DoorTest.java > opens', 'passed'],
  ['maven', 'GateTest#locks', 'absent'],
  ['maven', 'rings', 'failed'],
  ['node', 'refuses a "guest" & <friend>', 'passed'],
  ['node', 'test/door.test.mjs > door > at night > locks', 'passed'],
  ['node', 'test/gate.test.mjs > locks', 'absent'],
  ['node', 'later', 'skipped'],
  ['node', 'door', 'absent'],
  ['gtest', 'Door.Locks', 'skipped'],
])('in a report by %s, %s has %s', (runner, cited, outcome) => {
  expect(testFinder(readReport(REPORTS[runner], 'junit.xml'))(cited)).toBe(outcome);
});

test('the last of thousands of escaped names is read like the first', () => {
  const cases = Array.from(
    { length: 3000 },
    (_, at) => `<testcase name="a &gt; &#34;${at}&#34;"/>`,
  );
  const read = readReport(`\uFEFF<testsuite>${cases.join('\r\n')}</testsuite>`, 'junit.xml');
  expect(read.at(-1).name).toBe('a > "2999"');
});

test.each([
  ['is empty', ''],
  ['is cut short', REPORTS.vitest.slice(0, 300)],
  ['follows other output', `> npm test\n${REPORTS.node}`],
  [
    'defines entities',
    '<!DOCTYPE t [<!ENTITY a "b">]><testsuite><testcase name="&a;"/></testsuite>',
  ],
])('a report that %s is refused', (_, xml) => {
  expect(() => readReport(xml, 'junit.xml')).toThrow(/^junit.xml cannot be read/);
});
