#set = affine_set<()[s0, s1] : (s0 - s1 >= 0)>
module {
  func.func private @e4(f32, f32) -> f32
  func.func private @f1(%arg0: f32) -> f32 {
    %false = arith.constant false
    %true = arith.constant true
    %0 = arith.andi %false, %true : i1
    cf.switch %0 : i1, [
      default: ^bb1(%arg0 : f32)]
  ^bb1(%1: f32):  // pred: ^bb0
    %cst = arith.constant -0.000000e+00 : f32
    %2 = arith.cmpf ule, %1, %cst : f32
    cf.cond_br %2, ^bb2(%1 : f32), ^bb3(%1 : f32)
  ^bb2(%3: f32):  // pred: ^bb1
    %true_0 = arith.constant true
    %false_1 = arith.constant false
    %4 = arith.andi %true_0, %false_1 : i1
    %5 = arith.cmpi ule, %4, %false_1 : i1
    cf.assert %5, "a2"
    %6 = arith.cmpf oge, %3, %arg0 : f32
    cf.cond_br %6, ^bb4(%1 : f32), ^bb4(%arg0 : f32)
  ^bb3(%7: f32):  // pred: ^bb1
    %true_2 = arith.constant true
    %false_3 = arith.constant false
    %8 = arith.andi %true_2, %false_3 : i1
    %9 = arith.cmpi ule, %8, %false_3 : i1
    cf.assert %9, "a2"
    %10 = arith.cmpf oge, %7, %1 : f32
    %idx16 = index.constant 16
    %idx16_4 = index.constant 16
    %11 = affine.if #set()[%idx16, %idx16_4] -> vector<6xindex> {
      %cst_5 = arith.constant dense<[10, 11, 12, 13, -1, 15]> : vector<6xindex>
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %15 = vector.insert %idx-9223372036854775808, %cst_5 [5] : index into vector<6xindex>
      affine.yield %15 : vector<6xindex>
    } else {
      %cst_5 = arith.constant dense<[1, 4, 7, 10, 13, 0]> : vector<6xindex>
      %idx-1 = index.constant -1
      %15 = vector.insert %idx-1, %cst_5 [3] : index into vector<6xindex>
      affine.yield %15 : vector<6xindex>
    }
    %idx3 = index.constant 3
    %idx2 = index.constant 2
    %12 = arith.remui %idx3, %idx2 : index
    %13 = affine.delinearize_index %12 into (2) : index
    cf.cond_br %10, ^bb4(%arg0 : f32), ^bb4(%1 : f32)
  ^bb4(%14: f32):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    return %14 : f32
  }
  func.func private @f3(%arg0: f32) -> f32 {
    %0 = call @f1(%arg0) : (f32) -> f32
    return %0 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) {
    %f = func.constant @f1 : (f32) -> f32
    %f_0 = func.constant @f3 : (f32) -> f32
    util.return
  }
  util.initializer {
    %cst = arith.constant -2.555000e+02 : f32
    %cst_0 = arith.constant 1.500000e+00 : f32
    %0 = func.call @e4(%cst, %cst_0) : (f32, f32) -> f32
    util.return
  }
  ml_program.global private mutable @g5(0.000000e+00 : f32) : f32
  util.func public @f6(%arg0: f32, %arg1: i1) -> i64 {
    %g5 = ml_program.global_load @g5 : f32
    ml_program.global_store @g5 = %g5 : f32
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.subi %c1_i64, %c0_i64 : i64
    %c3_i64 = arith.constant 3 : i64
    %1 = arith.subi %0, %c3_i64 : i64
    %2 = arith.xori %1, %0 : i64
    util.return %2 : i64
  }
}
