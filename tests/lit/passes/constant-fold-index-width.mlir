// RUN: assay-opt %s --assay-constant-fold | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: assay-opt %s --assay-constant-fold=index-width=32 | FileCheck %s --check-prefixes=CHECK,NARROW
// RUN: not assay-opt %s --assay-constant-fold=index-width=16 2>&1 | FileCheck %s --check-prefix=BAD

// BAD: index-width option: Cannot find option named '16'

// CHECK-LABEL: @same_at_both_widths
// CHECK-DAG: %[[SUM:.*]] = arith.constant 4294967298 : index
// CHECK-DAG: %[[SIGNED:.*]] = arith.constant -4 : index
// CHECK-DAG: %[[UNSIGNED:.*]] = arith.constant 1 : index
// CHECK: return %[[SUM]], %[[SIGNED]], %[[UNSIGNED]]
func.func @same_at_both_widths() -> (index, index, index) {
  %big = arith.constant 4294967296 : index
  %minus_eight = arith.constant -8 : index
  %two = arith.constant 2 : index
  %sum = arith.addi %big, %two : index
  %signed = arith.divsi %minus_eight, %two : index
  %unsigned = arith.divui %two, %two : index
  return %sum, %signed, %unsigned : index, index, index
}

// CHECK-LABEL: @sum_wraps
// WIDE-NEXT: arith.constant true
// NARROW: arith.cmpi sgt
func.func @sum_wraps() -> i1 {
  %max = arith.constant 2147483647 : index
  %one = arith.constant 1 : index
  %sum = arith.addi %max, %one : index
  %grew = arith.cmpi sgt, %sum, %max : index
  return %grew : i1
}

// CHECK-LABEL: @identity_of_wide_minimum
// WIDE-NEXT: return %arg0
// NARROW: arith.maxsi
func.func @identity_of_wide_minimum(%x: index) -> index {
  %min = arith.constant -9223372036854775808 : index
  %result = arith.maxsi %x, %min : index
  return %result : index
}

// CHECK-LABEL: @negative_read_as_unsigned
// WIDE-NEXT: arith.constant dense<[1, -1]> : vector<2xi64>
// NARROW: arith.index_castui
func.func @negative_read_as_unsigned() -> vector<2xi64> {
  %lanes = arith.constant dense<[1, -1]> : vector<2xindex>
  %result = arith.index_castui %lanes : vector<2xindex> to vector<2xi64>
  return %result : vector<2xi64>
}

// CHECK-LABEL: @width_shows_in_result
// WIDE-NEXT: arith.constant 0 : index
// WIDE-NEXT: arith.constant 47 : index
// NARROW: arith.mului_extended
// NARROW: math.ctlz
func.func @width_shows_in_result() -> (index, index) {
  %factor = arith.constant 65536 : index
  %low, %high = arith.mului_extended %factor, %factor : index
  %zeros = math.ctlz %factor : index
  return %high, %zeros : index, index
}

// At 32 bits, this dividend is the minimum.
// CHECK-LABEL: @ceildivs_of_narrow_minimum
// WIDE-NEXT: index.constant 536870912
// NARROW: index.ceildivs
func.func @ceildivs_of_narrow_minimum() -> index {
  %dividend = index.constant 2147483648
  %four = index.constant 4
  %result = index.ceildivs %dividend, %four
  return %result : index
}
