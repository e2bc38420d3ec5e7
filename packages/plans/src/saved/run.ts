import type { Run } from "@planwalk/deferring";
import { addressFrom, type RecordReader } from "./reader.ts";
import type { RunRecord } from "./records.ts";
import type { RecordWriter } from "./writer.ts";

// A run's timestamp is its plan's. Its open values are never stored, and a component's run is in the component's plan.

export function runToRecord(run: Run, write: RecordWriter): RunRecord {
  const { round, isComplete, refresh, replace, owedActions, sharedEphemerals, unfinished } = run;
  return {
    ...{ round, isComplete, refresh, replace, owedActions, sharedEphemerals },
    unfinished: unfinished && { ...unfinished, instances: unfinished.instances.map(({ text }) => text) },
    values: Array.from(run.values, ([key, value]) => [key, write.value(value)]),
    movedFrom: Array.from(run.movedFrom, ([to, from]) => [to, from.text]),
  };
}

export function runFromRecord({ unfinished, ...record }: RunRecord, timestamp: Date, read: RecordReader): Run {
  return {
    ...record,
    timestamp,
    unfinished: unfinished && { ...unfinished, instances: unfinished.instances.map(addressFrom) },
    values: new Map(record.values.map(([key, value]) => [key, read.value(value)])),
    movedFrom: new Map(record.movedFrom.map(([to, from]) => [to, addressFrom(from)])),
  };
}
