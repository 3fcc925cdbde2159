#set = affine_set<()[s0] : (s0 - 2 >= 0)>
module {
  util.global private @none = 0 : index
  util.global private @one = 1 : index
  func.func @loops(%arg0: i32, %arg1: memref<i32>) -> i32 {
    %none = util.global.load @none : index
    %one = util.global.load @one : index
    scf.for %arg2 = %none to %none step %one {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    scf.for %arg2 = %none to %one step %one {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    scf.parallel (%arg2, %arg3) = (%none, %one) to (%one, %none) step (%one, %one) {
      memref.store %arg0, %arg1[] : memref<i32>
      %cst = arith.constant 0.000000e+00 : f16
      %cst_0 = arith.constant -6.097560e-05 : f16
      %12 = arith.cmpf ueq, %cst, %cst_0 : f16
      %cst_1 = arith.constant 2.000000e+00 : f16
      %13 = math.round %cst_1 : f16
      scf.reduce 
    }
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %0 = arith.minsi %arg0, %c2147483647_i32 : i32
    %c-599538623_i32 = arith.constant -599538623 : i32
    %1 = arith.minui %0, %c-599538623_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %2 = arith.minui %arg0, %c1_i32 : i32
    %c9_i8 = arith.constant 9 : i8
    %3 = arith.index_cast %c9_i8 : i8 to index
    %c16777216 = arith.constant 16777216 : index
    %4 = arith.cmpi sle, %3, %c16777216 : index
    %c64 = arith.constant 64 : index
    %5 = arith.cmpi slt, %3, %c64 : index
    %6 = util.unfoldable_constant 9223372036854775807 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c0 = arith.constant 0 : index
    %7 = arith.cmpi sgt, %6, %c0 : index
    %8 = scf.if %7 -> (index) {
      %12 = index.rems %c9223372036854775807, %6
      %g2 = util.global.load @g2 : i64
      %13 = arith.trunci %g2 : i64 to i1
      %14 = arith.extsi %4 : i1 to i64
      %idx1 = index.constant 1
      %15 = index.or %12, %idx1
      %16 = arith.remsi %c0, %15 : index
      %low, %high = arith.mului_extended %14, %g2 : i64
      %c0_i64 = arith.constant 0 : i64
      util.global.store %c0_i64, @g2 : i64
      %idx0 = index.constant 0
      %c134217728 = arith.constant 134217728 : index
      %17 = index.and %c134217728, %idx0
      %18 = index.add %none, %17
      %idx1_0 = index.constant 1
      %19 = scf.for %arg2 = %none to %18 step %idx1_0 iter_args(%arg3 = %12) -> (index) {
        %c1_i64 = arith.constant 1 : i64
        util.global.store %c1_i64, @g2 : i64
        scf.yield %arg3 : index
      }
      %20 = scf.if %5 -> (i64) {
        %c-2199023255551_i64 = arith.constant -2199023255551 : i64
        %24 = arith.addi %high, %c-2199023255551_i64 : i64
        %25 = arith.addi %low, %24 : i64
        scf.yield %25 : i64
      } else {
        %c4_i64 = arith.constant 4 : i64
        scf.yield %c4_i64 : i64
      }
      %21 = arith.xori %high, %20 : i64
      %22 = arith.addi %low, %21 : i64
      %23 = index.xor %16, %19
      scf.yield %23 : index
    } else {
      %c256 = arith.constant 256 : index
      scf.yield %c256 : index
    }
    scf.forall (%arg2) in (%none) {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    affine.for %arg2 = 0 to %8 {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    affine.if #set()[%one] {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %9 = arith.cmpi ugt, %none, %one : index
    %10 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      scf.condition(%9) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      memref.store %arg2, %arg1[] : memref<i32>
      scf.yield %arg2 : i32
    }
    %11 = scf.for %arg2 = %none to %one step %one iter_args(%arg3 = %10) -> (i32) {
      %12 = scf.index_switch %arg2 -> i32 
      case 0 {
        %13 = arith.muli %arg3, %arg3 : i32
        scf.yield %13 : i32
      }
      default {
        scf.yield %arg3 : i32
      }
      scf.yield %12 : i32
    }
    return %11 : i32
  }
  func.func private @f1(%arg0: index) -> index {
    %c-1 = arith.constant -1 : index
    %0 = arith.cmpi slt, %arg0, %c-1 : index
    %c42 = arith.constant 42 : index
    %c1 = arith.constant 1 : index
    return %c1 : index
  }
  func.func private @f0(%arg0: index) {
    return
  }
  util.global private mutable @g2 = 2199023255551 : i64
}
