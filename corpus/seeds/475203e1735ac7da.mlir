module {
  func.func @chain() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %c1_i32, %c2_i32 : i32
    %1 = arith.addi %0, %c2_i32 : i32
    %2 = arith.muli %1, %c2_i32 : i32
    %3 = arith.muli %2, %c2_i32 : i32
    return %3 : i32
  }
  func.func @blocks_out_of_order() -> i32 {
    cf.br ^bb3
  ^bb1:  // pred: ^bb2
    %0 = arith.muli %1, %1 : i32
    return %0 : i32
  ^bb2:  // pred: ^bb3
    %1 = arith.addi %c2_i32, %c2_i32 : i32
    cf.br ^bb1
  ^bb3:  // pred: ^bb0
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb2
  }
  func.func @edit_then_replace(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.addi %c0_i32, %arg0 : i32
    return %0 : i32
  }
  func.func @two_results() -> (i8, i1) {
    %c-56_i8 = arith.constant -56 : i8
    %sum, %overflow = arith.addui_extended %c-56_i8, %c-56_i8 : i8, i1
    return %sum, %overflow : i8, i1
  }
  func.func @division_by_zero() -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.divsi %c0_i32, %c0_i32 : i32
    return %0 : i32
  }
  func.func @bits_and_type() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -0.000000e+00 : f32
    %cst_1 = arith.constant 0x7FC00000 : f32
    %cst_2 = arith.constant 0x7FC00001 : f32
    %cst_3 = arith.constant 0.000000e+00 : f64
    %cst_4 = arith.constant 0.000000e+00 : f32
    %cst_5 = arith.constant 0x7FC00000 : f32
    "test.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5) : (f32, f32, f32, f32, f64, f32, f32) -> ()
    return
  }
  func.func @poison_is_shared(%arg0: i32) -> (i32, i32) {
    %0 = ub.poison : i32
    %1 = arith.addi %arg0, %0 : i32
    return %0, %1 : i32, i32
  }
  util.func public @nested_regions(%arg0: i1) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = scf.if %arg0 -> (i32) {
      %1 = arith.addi %c2_i32, %c2_i32 : i32
      scf.yield %1 : i32
    } else {
      %c4_i32 = arith.constant 4 : i32
      scf.yield %c4_i32 : i32
    }
    util.return %0 : i32
  }
  func.func @scopes() {
    %c1_i32 = arith.constant 1 : i32
    "test.use"(%c1_i32) : (i32) -> ()
    builtin.module {
      %c1_i32_0 = arith.constant 1 : i32
      "test.use"(%c1_i32_0) : (i32) -> ()
    }
    "test.region"() ({
      %0 = arith.addi %c1_i32, %c1_i32 : i32
      %1 = arith.subi %0, %c1_i32 : i32
      %c0_i32 = arith.constant 0 : i32
      %2 = arith.cmpi sgt, %1, %c0_i32 : i32
      %3 = scf.if %2 -> (i32) {
        %4 = arith.floordivsi %1, %1 : i32
        %5 = arith.addi %1, %4 : i32
        scf.yield %5 : i32
      } else {
        scf.yield %1 : i32
      }
      "test.use"(%3) : (i32) -> ()
    }) : () -> ()
    return
  }
  func.func @op_with_region_folds(%arg0: i32) -> i32 {
    %0 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %arg0) -> (i32) {
      %c1_i32 = arith.constant 1 : i32
      %1 = arith.addi %c1_i32, %c1_i32 : i32
      %2 = arith.addi %arg2, %1 : i32
      affine.yield %2 : i32
    }
    return %0 : i32
  }
  func.func @hook_builds_constants(%arg0: memref<4xf32>) -> (index, index) {
    %c4 = arith.constant 4 : index
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<4xf32> -> memref<f32>, index, index, index
    return %c4, %sizes : index, index
  }
  util.initializer {
    %idx1 = index.constant 1
    %0 = index.add %idx1, %idx1
    "test.use"(%0) : (index) -> ()
    util.return
  }
}
