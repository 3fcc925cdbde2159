// RUN: assay-opt %s --allow-unregistered-dialect --assay-constant-fold -o %t
// RUN: FileCheck %s < %t
// A second run changes nothing.
// RUN: assay-opt %t --allow-unregistered-dialect --assay-constant-fold | diff %t -

// CHECK-LABEL: @chain
// CHECK-NEXT: %[[TEN:.*]] = arith.constant 10 : i32
// CHECK-NEXT: return %[[TEN]]
func.func @chain() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %three = arith.addi %one, %two : i32
  %five = arith.addi %three, %two : i32
  %ten = arith.muli %five, %two : i32
  return %ten : i32
}

// CHECK-LABEL: @blocks_out_of_order
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 16 : i32
// CHECK-NOT: arith
// CHECK: return %[[RESULT]]
func.func @blocks_out_of_order() -> i32 {
  cf.br ^first
^third:
  %sixteen = arith.muli %four, %four : i32
  return %sixteen : i32
^second:
  %four = arith.addi %two, %two : i32
  cf.br ^third
^first:
  %two = arith.constant 2 : i32
  cf.br ^second
}

// The hook first moves the zero to the right, and only then sees the identity.
// CHECK-LABEL: @edit_then_replace
// CHECK-NEXT: return %arg0
func.func @edit_then_replace(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %zero, %x : i32
  return %same : i32
}

// CHECK-LABEL: @two_results
// CHECK-NEXT: %[[SUM:.*]] = arith.constant -112 : i8
// CHECK-NEXT: %[[CARRY:.*]] = arith.constant true
// CHECK-NEXT: return %[[SUM]], %[[CARRY]]
func.func @two_results() -> (i8, i1) {
  %c200 = arith.constant 200 : i8
  %sum, %carry = arith.addui_extended %c200, %c200 : i8, i1
  return %sum, %carry : i8, i1
}

// CHECK-LABEL: @division_by_zero
// CHECK: arith.divsi
func.func @division_by_zero() -> i32 {
  %zero = arith.constant 0 : i32
  %quotient = arith.divsi %zero, %zero : i32
  return %quotient : i32
}

// CHECK-LABEL: @bits_and_type
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0.0{{.*}} : f32
// CHECK-NEXT: %[[MINUS:.*]] = arith.constant -0.0{{.*}} : f32
// CHECK-NEXT: %[[NAN:.*]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %[[PAYLOAD:.*]] = arith.constant 0x7FC00001 : f32
// CHECK-NEXT: %[[WIDE:.*]] = arith.constant 0.0{{.*}} : f64
// CHECK-NEXT: "test.use"(%[[ZERO]], %[[MINUS]], %[[NAN]], %[[PAYLOAD]], %[[WIDE]], %[[ZERO]], %[[NAN]])
func.func @bits_and_type() {
  %0 = arith.constant 0.0 : f32
  %1 = arith.constant -0.0 : f32
  %2 = arith.constant 0x7FC00000 : f32
  %3 = arith.constant 0x7FC00001 : f32
  %4 = arith.constant 0.0 : f64
  %5 = arith.constant 0.0 : f32
  %6 = arith.constant 0x7FC00000 : f32
  "test.use"(%0, %1, %2, %3, %4, %5, %6) : (f32, f32, f32, f32, f64, f32, f32) -> ()
  return
}

// CHECK-LABEL: @poison_is_shared
// CHECK-NEXT: %[[POISON:.*]] = ub.poison : i32
// CHECK-NEXT: return %[[POISON]], %[[POISON]]
func.func @poison_is_shared(%x: i32) -> (i32, i32) {
  %poison = ub.poison : i32
  %sum = arith.addi %x, %poison : i32
  return %poison, %sum : i32, i32
}

// CHECK-LABEL: @nested_regions
// CHECK-NEXT: %[[FOUR:.*]] = arith.constant 4 : i32
// CHECK-NEXT: scf.if
// CHECK-NEXT:   scf.yield %[[FOUR]]
// CHECK-NEXT: else
// CHECK-NEXT:   scf.yield %[[FOUR]]
util.func @nested_regions(%condition: i1) -> i32 {
  %two = arith.constant 2 : i32
  %result = scf.if %condition -> i32 {
    %sum = arith.addi %two, %two : i32
    scf.yield %sum : i32
  } else {
    %four = arith.constant 4 : i32
    scf.yield %four : i32
  }
  util.return %result : i32
}

// CHECK-LABEL: @scopes
// CHECK-NEXT: %[[OUTER:.*]] = arith.constant 1 : i32
// CHECK-NEXT: "test.use"(%[[OUTER]])
// CHECK-NEXT: module
// CHECK-NEXT:   %[[ISOLATED:.*]] = arith.constant 1 : i32
// CHECK-NEXT:   "test.use"(%[[ISOLATED]])
// CHECK:      "test.region"
// CHECK-NEXT:   %[[UNKNOWN:.*]] = arith.constant 1 : i32
// CHECK-NEXT:   "test.use"(%[[UNKNOWN]])
func.func @scopes() {
  %one = arith.constant 1 : i32
  "test.use"(%one) : (i32) -> ()
  builtin.module {
    %isolated = arith.constant 1 : i32
    "test.use"(%isolated) : (i32) -> ()
  }
  "test.region"() ({
    %two = arith.addi %one, %one : i32
    %result = arith.subi %two, %one : i32
    "test.use"(%result) : (i32) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @op_with_region_folds
// CHECK-NEXT: return %arg0
func.func @op_with_region_folds(%x: i32) -> i32 {
  %result = affine.for %i = 0 to 0 iter_args(%sum = %x) -> i32 {
    %one = arith.constant 1 : i32
    %two = arith.addi %one, %one : i32
    %next = arith.addi %sum, %two : i32
    affine.yield %next : i32
  }
  return %result : i32
}

// CHECK-LABEL: @hook_builds_constants
// CHECK-NEXT: %[[FOUR:.*]] = arith.constant 4 : index
// CHECK-NEXT: memref.extract_strided_metadata
// CHECK-NEXT: return %[[FOUR]], %[[FOUR]]
func.func @hook_builds_constants(%buffer: memref<4xf32>) -> (index, index) {
  %four = arith.constant 4 : index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %buffer
      : memref<4xf32> -> memref<f32>, index, index, index
  return %four, %size : index, index
}

// CHECK: util.initializer
// CHECK-NEXT: %[[TWO:.*]] = index.constant 2
// CHECK-NEXT: "test.use"(%[[TWO]])
util.initializer {
  %one = index.constant 1
  %two = index.add %one, %one
  "test.use"(%two) : (index) -> ()
  util.return
}
