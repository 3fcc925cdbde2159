// Interprocedural passes see through util.call.
// RUN: assay-opt %s --sccp | FileCheck %s --check-prefix=SCCP
// RUN: assay-opt %s --remove-dead-values | FileCheck %s --check-prefix=DEAD

// DEAD-LABEL: util.func private @first
// DEAD-SAME: (%arg0: i32) -> i32 {
util.func private @first(%a: i32, %b: i32) -> (i32, i32) {
  util.return %a, %b : i32, i32
}

// SCCP-LABEL: @caller
// SCCP: %[[SEVEN:.*]] = arith.constant 7
// SCCP: util.return %[[SEVEN]]
// DEAD-LABEL: @caller
// DEAD: util.call @first(%{{[^,]*}}) : (i32) -> i32
util.func @caller(%x: i32) -> i32 {
  %seven = arith.constant 7 : i32
  %r:2 = util.call @first(%seven, %x) : (i32, i32) -> (i32, i32)
  util.return %r#0 : i32
}
