// Each fold that MLIR 22 gets wrong is declined, and its sound neighbour is not. The UPSTREAM
// lines hold the evidence: they show what the hook does when `canonicalize` calls it.
// RUN: split-file %s %t
// RUN: assay-opt %t/miscompiles.mlir --assay-constant-fold | FileCheck %t/miscompiles.mlir
// RUN: assay-opt %t/miscompiles.mlir --canonicalize | FileCheck %t/miscompiles.mlir --check-prefix=UPSTREAM
// RUN: assay-opt %t/crash.mlir --assay-constant-fold | FileCheck %t/crash.mlir
// RUN: not --crash assay-opt %t/crash.mlir --canonicalize
// RUN: assay-opt %t/invalid.mlir --assay-constant-fold | FileCheck %t/invalid.mlir
// RUN: not assay-opt %t/invalid.mlir --canonicalize 2>&1 | FileCheck %t/invalid.mlir --check-prefix=UPSTREAM

//--- miscompiles.mlir

// CHECK-LABEL: @angle_of_origin(
// CHECK: math.atan2
// CHECK-NOT: math.atan2
// UPSTREAM-LABEL: @angle_of_origin(
// UPSTREAM: arith.constant 0x7FC00000
func.func @angle_of_origin() -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %origin = math.atan2 %zero, %zero : f32
  %axis = math.atan2 %zero, %one : f32
  return %origin, %axis : f32, f32
}

// CHECK-LABEL: @dynamic_shape
// CHECK-NEXT: arith.constant dense<0> : tensor<4xi32>
// CHECK-NEXT: arith.xori %arg0, %arg0
// CHECK-NEXT: arith.cmpi eq, %arg0, %arg0
// UPSTREAM-LABEL: @dynamic_shape
// UPSTREAM-DAG: arith.constant dense<0> : tensor<?xi32>
// UPSTREAM-DAG: arith.constant dense<true> : tensor<?xi1>
func.func @dynamic_shape(%x: tensor<?xi32>, %fixed: tensor<4xi32>)
    -> (tensor<?xi32>, tensor<?xi1>, tensor<4xi32>) {
  %zero = arith.xori %x, %x : tensor<?xi32>
  %true = arith.cmpi eq, %x, %x : tensor<?xi32>
  %sound = arith.xori %fixed, %fixed : tensor<4xi32>
  return %zero, %true, %sound : tensor<?xi32>, tensor<?xi1>, tensor<4xi32>
}

// For a zero, %negated may be either zero, but %back must be the other one.
// CHECK-LABEL: @chosen_sign
// CHECK-SAME: (%[[X:.*]]: f32)
// CHECK: %[[NEGATED:.*]] = arith.negf %[[X]] fastmath<nsz>
// CHECK-NEXT: %[[BACK:.*]] = arith.negf %[[NEGATED]] : f32
// CHECK-NEXT: %[[WIDE:.*]] = arith.extf
// CHECK-NEXT: %[[NARROW:.*]] = arith.truncf
// CHECK-NEXT: return %[[NEGATED]], %[[BACK]], %[[WIDE]], %[[NARROW]], %[[X]] :
// UPSTREAM-LABEL: @chosen_sign
// UPSTREAM: return %0, %arg0, %1, %arg0, %arg0 :
func.func @chosen_sign(%x: f32) -> (f32, f32, f64, f32, f32) {
  %negated = arith.negf %x fastmath<nsz> : f32
  %back = arith.negf %negated : f32
  %wide = arith.extf %x fastmath<nsz> : f32 to f64
  %narrow = arith.truncf %wide : f64 to f32
  %sound = arith.negf %negated fastmath<nsz> : f32
  return %negated, %back, %wide, %narrow, %sound : f32, f32, f64, f32, f32
}

// All three results are 1.0.
// CHECK-LABEL: @signaling_nan
// CHECK: %[[ONE:.*]] = arith.constant 1.0
// CHECK-NEXT: %[[MAX:.*]] = arith.maxnumf
// CHECK-NEXT: %[[MIN:.*]] = arith.minnumf
// CHECK-NEXT: return %[[MAX]], %[[MIN]], %[[ONE]]
// UPSTREAM-LABEL: @signaling_nan
// UPSTREAM: %[[NAN:.*]] = arith.constant 0x7FE00000
// UPSTREAM: return %[[NAN]], %[[NAN]],
func.func @signaling_nan() -> (f32, f32, f32) {
  %nan = arith.constant 0x7FA00000 : f32
  %one = arith.constant 1.0 : f32
  %max = arith.maxnumf %nan, %one : f32
  %min = arith.minnumf %nan, %one : f32
  %sound = arith.maxnumf %one, %nan : f32
  return %max, %min, %sound : f32, f32, f32
}

// CHECK-LABEL: @value_missing_from_type
// CHECK: arith.constant -2.0{{.*}} : f4E2M1FN
// CHECK-NEXT: arith.truncf {{.*}} to f4E2M1FN
// CHECK-NEXT: arith.truncf {{.*}} to f8E8M0FNU
// CHECK-NEXT: return
// UPSTREAM-LABEL: @value_missing_from_type
// UPSTREAM-DAG: arith.constant 0x0 : f4E2M1FN
// UPSTREAM-DAG: arith.constant -2.0{{.*}} : f8E8M0FNU
func.func @value_missing_from_type() -> (f4E2M1FN, f8E8M0FNU, f4E2M1FN) {
  %infinity = arith.constant 0x7F800000 : f32
  %negative = arith.constant -2.0 : f32
  %finite = arith.truncf %infinity : f32 to f4E2M1FN
  %unsigned = arith.truncf %negative : f32 to f8E8M0FNU
  %sound = arith.truncf %negative : f32 to f4E2M1FN
  return %finite, %unsigned, %sound : f4E2M1FN, f8E8M0FNU, f4E2M1FN
}

// For 65536 the first result is 0, and for 65535 the second is -1. The hook makes both poison.
// CHECK-LABEL: @overflow_flags
// CHECK: arith.trunci %{{.*}} overflow<nuw> : i16 to i8
// CHECK-NEXT: arith.trunci %{{.*}} overflow<nsw> : i16 to i8
// CHECK-NEXT: arith.trunci %arg0 : i32 to i8
// CHECK-NEXT: arith.trunci %arg0 overflow<nsw, nuw> : i32 to i8
// CHECK-NEXT: arith.trunci %arg0 overflow<nuw> : i32 to i8
// UPSTREAM-LABEL: @overflow_flags
// UPSTREAM-NEXT: arith.trunci %arg0 overflow<nuw> : i32 to i8
// UPSTREAM-NEXT: arith.trunci %arg0 overflow<nsw> : i32 to i8
func.func @overflow_flags(%x: i32) -> (i8, i8, i8, i8, i8) {
  %plain = arith.trunci %x : i32 to i16
  %unsigned = arith.trunci %x overflow<nuw> : i32 to i16
  %signed = arith.trunci %x overflow<nsw> : i32 to i16
  %first = arith.trunci %plain overflow<nuw> : i16 to i8
  %second = arith.trunci %unsigned overflow<nsw> : i16 to i8
  %sound0 = arith.trunci %plain : i16 to i8
  %sound1 = arith.trunci %unsigned overflow<nsw, nuw> : i16 to i8
  %sound2 = arith.trunci %signed overflow<nuw> : i16 to i8
  return %first, %second, %sound0, %sound1, %sound2 : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @ceildivs_of_minimum
// CHECK: index.constant -2{{$}}
// CHECK-NEXT: index.ceildivs
// CHECK-NEXT: return
// UPSTREAM-LABEL: @ceildivs_of_minimum
// UPSTREAM: index.constant 2305843009213693952
func.func @ceildivs_of_minimum() -> (index, index) {
  %minimum = index.constant -9223372036854775808
  %minus_nine = index.constant -9
  %four = index.constant 4
  %negative = index.ceildivs %minimum, %four
  %sound = index.ceildivs %minus_nine, %four
  return %negative, %sound : index, index
}

// The second lane of the first slice comes from %late.
// CHECK-LABEL: @slice_across_inserts
// CHECK: %[[BOTH:.*]] = vector.insert_strided_slice %arg1
// CHECK-NEXT: vector.extract_strided_slice %[[BOTH]] {offsets = [0], sizes = [2]
// CHECK-NEXT: vector.extract_strided_slice %arg0 {offsets = [0], sizes = [1]
// UPSTREAM-LABEL: @slice_across_inserts
// UPSTREAM: vector.extract_strided_slice %arg0 {offsets = [0], sizes = [2]
func.func @slice_across_inserts(%early: vector<3xi32>, %late: vector<2xi32>, %base: vector<4xi32>)
    -> (vector<2xi32>, vector<1xi32>) {
  %one = vector.insert_strided_slice %early, %base {offsets = [0], strides = [1]}
      : vector<3xi32> into vector<4xi32>
  %both = vector.insert_strided_slice %late, %one {offsets = [1], strides = [1]}
      : vector<2xi32> into vector<4xi32>
  %across = vector.extract_strided_slice %both {offsets = [0], sizes = [2], strides = [1]}
      : vector<4xi32> to vector<2xi32>
  %sound = vector.extract_strided_slice %both {offsets = [0], sizes = [1], strides = [1]}
      : vector<4xi32> to vector<1xi32>
  return %across, %sound : vector<2xi32>, vector<1xi32>
}

// This fault is in a canonicalization pattern, which the pass never runs, and not in a hook.
// CHECK-LABEL: @round_trip_through_narrow_type
// CHECK-COUNT-2: arith.index_cast %
// CHECK-COUNT-2: arith.index_castui %
// UPSTREAM-LABEL: @round_trip_through_narrow_type
// UPSTREAM-NEXT: return %arg0, %arg0
func.func @round_trip_through_narrow_type(%x: index) -> (index, index) {
  %0 = arith.index_cast %x : index to i8
  %signed = arith.index_cast %0 : i8 to index
  %1 = arith.index_castui %x : index to i8
  %unsigned = arith.index_castui %1 : i8 to index
  return %signed, %unsigned : index, index
}

//--- crash.mlir

// CHECK: %[[POISON:.*]] = ub.poison
// CHECK: %[[SUM:.*]], %{{.*}} = arith.addui_extended %arg0, %[[POISON]]
// CHECK-NEXT: return %[[SUM]], %[[POISON]]
func.func @add_poison(%x: i8) -> (i8, i8) {
  %poison = ub.poison : i8
  %zero = arith.constant 0 : i8
  %sum, %carry = arith.addui_extended %x, %poison : i8, i1
  %sound, %no_carry = arith.addui_extended %poison, %zero : i8, i1
  return %sum, %sound : i8, i8
}

//--- invalid.mlir

// CHECK: %[[WHOLE:.*]] = vector.insert_strided_slice
// CHECK-NEXT: vector.extract_strided_slice %[[WHOLE]]
// UPSTREAM: op expected result type to be 'vector<2x1xi32>'
func.func @slice_wider_than_insert(%column: vector<3x1xi32>, %base: vector<3x2xi32>)
    -> vector<2x2xi32> {
  %whole = vector.insert_strided_slice %column, %base {offsets = [0, 0], strides = [1, 1]}
      : vector<3x1xi32> into vector<3x2xi32>
  %rows = vector.extract_strided_slice %whole {offsets = [1], sizes = [2], strides = [1]}
      : vector<3x2xi32> to vector<2x2xi32>
  return %rows : vector<2x2xi32>
}
