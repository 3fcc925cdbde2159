// Ops that depend on a cycle are left alone, and the ops around them still fold.
// RUN: assay-opt %s --allow-unregistered-dialect --assay-constant-fold -o %t
// RUN: FileCheck %s < %t
// RUN: assay-opt %t --allow-unregistered-dialect --assay-constant-fold | diff %t -

// CHECK-LABEL: module @graph
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0 : i32
// CHECK-NEXT: %[[SELF:.*]] = arith.addi %[[SELF]], %[[ZERO]]
// CHECK-NEXT: %[[A:.*]] = arith.addi %[[B:.*]], %[[ZERO]]
// CHECK-NEXT: %[[B]] = arith.addi %[[A]], %[[ZERO]]
// CHECK-NEXT: }
module @graph {
  %self = arith.addi %self, %zero : i32
  %a = arith.addi %b, %zero : i32
  %b = arith.addi %a, %zero : i32
  %zero = arith.subi %one, %one : i32
  %one = arith.constant 1 : i32
}

// The hook of `scf.if` would strip one negation from the condition after another.
// CHECK-LABEL: @unreachable_block
// CHECK-NEXT: %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT: %[[FALSE:.*]] = arith.constant false
// CHECK: %[[CONDITION:.*]] = arith.xori %[[CONDITION]], %[[TRUE]]
// CHECK-NEXT: scf.if %[[CONDITION]]
// CHECK-NEXT: "test.then"(%[[FALSE]])
func.func @unreachable_block() {
  return
^unreachable:
  %true = arith.constant true
  %condition = arith.xori %condition, %true : i1
  scf.if %condition {
    %false = arith.xori %true, %true : i1
    "test.then"(%false) : (i1) -> ()
  } else {
    "test.else"() : () -> ()
  }
  return
}

// The hook of `vector.extract` would follow the inserts for ever, within one call.
// CHECK-LABEL: module @below_cycle
// CHECK: vector.extract
module @below_cycle {
  %scalar = "test.scalar"() : () -> i32
  %vector = vector.insert %scalar, %vector[0] : i32 into vector<2xi32>
  %element = vector.extract %vector[1] : i32 from vector<2xi32>
}

// CHECK-LABEL: module @through_region
// CHECK-NEXT: %[[RESULT:.*]] = "test.region"
// CHECK-NEXT: arith.andi %[[RESULT]], %[[RESULT]]
module @through_region {
  %result = "test.region"() ({
    %same = arith.andi %result, %result : i32
    "test.yield"(%same) : (i32) -> ()
  }) : () -> i32
}
